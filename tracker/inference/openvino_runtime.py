"""The network on a CPU.

Nearly all the work is in `features`, which has no state, so for throughput each core takes a frame of its
own and no thread waits for another. Only a recurrent `head` runs in the frames' order. A head with no
state is compiled into the same graph, which saves a call and two copies of the features for every frame.
"""

from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from tracker.bundle.card import ModelCard
from tracker.bundle.exported import OpenVinoIR
from tracker.core.machine import usable_cores
from tracker.inference.compiled import Arrays, Compiled
from tracker.inference.graphs import damaged
from tracker.inference.runtime import State, Step
from tracker.video.frame import Rgb

MAX_STREAMS = 8  # each holds a frame's activations; past this, streams get more threads


class OpenVinoRuntime:
    """`name` is int8, bfloat16 or float32. Each graph is compiled when it is first needed."""

    def __init__(self, name: str, ir: OpenVinoIR, card: ModelCard) -> None:
        self.name, self._ir, self._card = name, ir, card
        self._precision = "bf16" if name == "bfloat16" else "f32"
        self._cores = usable_cores()
        # The paper's R+CL+C does most of its work in the head, which then needs every core too.
        self._heavy_head = 10 * len(ir.files["head.bin"]) > len(ir.files["features.bin"])
        # A graph has one precision, and bfloat16 is too coarse for the head.
        self._joined = not card.architecture.recurrent and self._precision == "f32"
        most = 1 if self._heavy_head and not self._joined else MAX_STREAMS
        # As many streams as leave few cores over, since each gets the same number of threads.
        self._streams = max(count for count in range(1, most + 1) if self._cores % count <= self._cores // 8)
        self.depth = self._streams + 2

    def initial_state(self) -> State:
        if self._joined:
            return ()
        return tuple(np.zeros(shape, np.float32) for shape in self._head.input_shapes[1:])

    def step(self, rgb: Rgb, state: State) -> Step:
        return self.finish(self.front(rgb), state)

    def begin(self, rgb: Rgb) -> Callable[[State], Step]:
        if self._streams == 1:
            return partial(self.step, rgb)
        wait = self._side_by_side.start(rgb[None])
        return lambda state: self.finish(wait(), state)

    def front(self, rgb: Rgb) -> Arrays:
        """The outputs of the part that needs no state: the features, or all there is of a joined graph."""
        return self._one_at_a_time(rgb[None])

    def finish(self, front: Arrays, state: State) -> Step:
        maps, logits, *after = front if self._joined else self._head(*front, *state)
        return Step(maps[0], logits[0], tuple(after))

    @cached_property
    def _one_at_a_time(self) -> Compiled:
        return self._compile_front(1)

    @cached_property
    def _side_by_side(self) -> Compiled:
        return self._compile_front(self._streams)

    def _compile_front(self, streams: int) -> Compiled:
        part = "joined" if self._joined else "features"
        front = Compiled(self._ir, part, self._precision, self._cores, streams)
        if self._joined:
            self._check_outputs(front.output_shapes, state=[])
        elif front.output_shapes != self._head.input_shapes[:1]:
            raise damaged(self._ir, "features")
        if front.input_shapes != [(1, self._card.architecture.height, self._card.architecture.width, 3)]:
            raise damaged(self._ir, "features")
        return front

    @cached_property
    def _head(self) -> Compiled:
        # A light head stays in float32: in bfloat16, cells tie for the peak.
        precision, threads = (self._precision, self._cores) if self._heavy_head else ("f32", 1)
        head = Compiled(self._ir, "head", precision, threads)
        self._check_outputs(head.output_shapes, head.input_shapes[1:])
        return head

    def _check_outputs(self, shapes: list[tuple[int, ...]], state: list[tuple[int, ...]]) -> None:
        """They must be maps, with a channel for each tool and any for geometry; logits; and the state."""
        tools = len(self._card.tools)
        if shapes[1:] != [(1, tools), *state] or len(shapes[0]) != 4 or shapes[0][-1] < tools:
            raise damaged(self._ir, "head")
