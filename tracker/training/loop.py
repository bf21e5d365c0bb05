"""The training loop, for every method."""

import math
import signal
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tracker.bundle.card import ModelCard
from tracker.bundle.store import save_model
from tracker.core.errors import UserError
from tracker.core.progress import Progress
from tracker.model.network import Network
from tracker.training import run_folder
from tracker.training.board import Board
from tracker.training.cluster import Cluster
from tracker.training.optimizer import rate_factor
from tracker.training.recipe import Optimization
from tracker.training.run_folder import TrainState, restore_checkpoint, write_checkpoint
from tracker.training.step import Stepper
from tracker.training.supplier import Supplier
from tracker.training.validation import Validator, choose_thresholds

_LOG_EVERY = 20
_LEAST_GAIN = 0.25  # of the way from chance to an mAP of 1, for a model to have learnt
_EARLY_EPOCH = 2
_CURES = "Check the labels, try a lower --head_rate, or train for longer."


@dataclass(eq=False)
class Loop:
    """Every worker runs this. Only the chief validates and writes."""

    folder: Path
    cluster: Cluster
    network: Network
    card: ModelCard
    settings: Optimization
    supplier: Supplier
    validator: Validator | None
    checkpoint_seconds: float
    progress: Progress

    def __post_init__(self) -> None:
        self._stepper = Stepper(
            self.cluster.strategy, self.network, self.settings, self.supplier, self.cluster.compiles
        )
        self._epoch_steps = self.settings.steps_per_epoch or self.supplier.steps_per_pass
        self._checkpoint = self.folder / run_folder.CHECKPOINT
        self._reached = TrainState()

    def run(self) -> None:
        if self._checkpoint.exists():
            self._reached, state = restore_checkpoint(self._checkpoint, self._stepper.variables)
            self._stepper.set_state(state)
            if self._reached.epochs == self.settings.epochs:
                return
            total = self.settings.epochs * self._epoch_steps
            self.progress.say(f"Carrying on from step {self._reached.step} of {total}.")
        first = self._reached.step
        self._stream = self.cluster.batches(lambda lanes: self.supplier.dataset(first, lanes))
        self._board = Board(self.folder / run_folder.BOARD) if self.cluster.chief else None
        self._saved_at = time.monotonic()
        try:
            with deferred_interrupts() as self._interrupted:
                while self._reached.epochs < self.settings.epochs:
                    self._epoch()
        finally:
            if self._board:
                self._board.close()

    def fault(self) -> str | None:
        """Why the best model so far is of no use, as sentences. None if validation shows no such thing."""
        kept, chance = self._reached.kept_map, self._reached.chance_map
        if not _near_chance(kept, chance):
            return None
        return f"Its validation mAP is {kept:.3f}, where guessing gives {chance:.3f}. {_CURES}"

    def _epoch(self) -> None:
        title = f"Epoch {self._reached.epochs + 1}/{self.settings.epochs}"
        sums = self._steps(title)
        if not self._reached.epochs:
            self._save()  # so that no model stands without a checkpoint
        if not self._board or self._end_epoch(self._board, title, sums):
            self._reached = self._reached._replace(epochs=self._reached.epochs + 1)
        self._save()
        if self._reached.epochs == _EARLY_EPOCH < self.settings.epochs and self.fault():
            self.progress.say(f"The model has not begun to learn. {self.fault()}")
        if self.cluster.anyone(self._interrupted.is_set()):
            raise KeyboardInterrupt

    def _steps(self, title: str) -> Counter[str]:
        """Takes what is left of the epoch's steps, and sums their figures."""
        done = self._reached.step - self._reached.epochs * self._epoch_steps
        sums: Counter[str] = Counter()
        recent: Counter[str] = Counter()
        with self.progress.task(title, self._epoch_steps) as advance:
            advance(done)
            for position in range(done + 1, self._epoch_steps + 1):
                figures, (save, stop) = self._step()
                sums.update(figures)
                recent.update(figures)
                advance(1)
                if self._board and (position == self._epoch_steps or position % _LOG_EVERY == 0):
                    self._board.scalars(self._summarize(recent), self._reached.step)
                    recent.clear()
                if save or stop:
                    self._save()
                if stop:
                    raise KeyboardInterrupt
        return sums

    def _step(self) -> tuple[dict[str, float], list[bool]]:
        step, start = self._reached.step, time.monotonic()
        batch = next(self._stream)
        waited = time.monotonic() - start
        sync_flags = [start - self._saved_at >= self.checkpoint_seconds, self._interrupted.is_set()]
        compiled = self._stepper.compiled
        outcome = self._stepper(batch, step, rate_factor(self.settings, step, self._epoch_steps), sync_flags)
        if compiled and not self._stepper.compiled:
            self.progress.say("XLA cannot compile the step on this machine, so it runs uncompiled.")
        if not math.isfinite(sum(outcome.losses.values())):
            raise self._diverged()
        self._reached = self._reached._replace(step=step + 1)
        losses = {f"loss/{name}": loss for name, loss in outcome.losses.items()}
        return losses | {
            "steps": 1,
            "seconds": time.monotonic() - start,
            "waited": waited,
        }, outcome.sync_flags

    def _summarize(self, sums: Counter[str]) -> dict[str, float]:
        settings = self.settings
        losses = {name: value / sums["steps"] for name, value in sums.items() if name.startswith("loss/")}
        factor = rate_factor(settings, self._reached.step - 1, self._epoch_steps)
        return losses | {
            "loss/total": sum(losses.values()),
            "learning_rate/backbone": factor * settings.backbone_rate,
            "learning_rate/head": factor * settings.head_rate,
            "learning_rate/conv_lstm": factor * settings.lstm_rate,
            "speed/frames_per_second": sums["steps"]
            * settings.batch_size
            * settings.unroll
            / sums["seconds"],
            "speed/waiting_for_input": sums["waited"] / sums["seconds"],
        }

    def _end_epoch(self, board: Board, title: str, sums: Counter[str]) -> bool:
        """Validates and saves the models, unless it is interrupted."""
        self._require_finite_weights()
        news = []
        if sums:
            figures = self._summarize(sums)
            news += [
                f"loss {figures['loss/total']:.3f}",
                f"{figures['speed/frames_per_second']:.1f} frames/s",
            ]
        card, score, step = self.card, None, self._reached.step
        if self.network.lstm:
            board.scalars({"conv_lstm/scale": float(np.abs(self.network.lstm.scale.numpy()).mean())}, step)
        kept_map = chance_map = math.nan
        if self.validator:
            found = self.validator(self._interrupted.is_set)
            if found is None:
                return False
            scores = found.scores
            overall = {"val/loss": found.cross_entropy(), "val/map": scores.map, "val/f1": scores.f1}
            board.scalars(overall | {f"val_ap/{tool}": ap for tool, ap in scores.per_tool.items()}, step)
            board.heat_maps(found.pictures, card.tools, step)
            if scores.map is not None:
                kept_map, chance_map = scores.map, found.chance()
                news.append(f"validation mAP {kept_map:.3f}")
                if _near_chance(kept_map, chance_map):
                    news.append(f"which is near chance ({chance_map:.3f})")
                score = kept_map if self.settings.keep == "best_map" else None
            if self.settings.tune_thresholds:
                thresholds = choose_thresholds(found.labels, found.probabilities, card.thresholds)
                card = card.model_copy(update={"thresholds": thresholds})
        save_model(self.folder / run_folder.LAST, card, self.network)
        if score is None or score >= self._reached.best_score:
            save_model(self.folder / run_folder.BEST, card, self.network)
            self._reached = self._reached._replace(
                best_score=-math.inf if score is None else score, kept_map=kept_map, chance_map=chance_map
            )
        self.progress.say(f"{title}: {', '.join(news) or 'saved'}")
        return True

    def _save(self) -> None:
        state = self._stepper.state()
        self._require_finite_weights()
        if self.cluster.chief:
            write_checkpoint(self._checkpoint, self._reached, self._stepper.variables, state)
        self._saved_at = time.monotonic()

    def _require_finite_weights(self) -> None:
        if not all(np.isfinite(weight.numpy()).all() for weight in self.network.weights):
            raise self._diverged()

    def _diverged(self) -> UserError:
        kept = f" The last good checkpoint is kept in {self.folder}." if self._checkpoint.exists() else ""
        return UserError(
            f"The loss is not finite at step {self._reached.step}.{kept} "
            "Start a new run with lower rates, such as --head_rate, or with --warmup_steps."
        )


def _near_chance(score: float, chance: float) -> bool:
    return score < chance + _LEAST_GAIN * (1 - chance)


@contextmanager
def deferred_interrupts() -> Iterator[threading.Event]:
    """Yields an event that SIGTERM or Ctrl-C sets. A second signal acts at once."""
    asked = threading.Event()
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.getsignal(number) for number in numbers}

    def restore() -> None:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)

    def note(*_: object) -> None:
        asked.set()
        restore()

    for number in numbers:
        signal.signal(number, note)
    try:
        yield asked
    finally:
        restore()
