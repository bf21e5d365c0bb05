"""Results of tools whose true movements are known, as a jittery tracker behind a moving camera gives them."""

from pathlib import Path

import numpy as np

from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.formats.description import Description
from tracker.formats.results import Results
from tracker.formats.tracks_csv import TrackTable

WIDTH, HEIGHT, FPS = 800, 480, 25
FROM_LEFT, FROM_RIGHT = 20, 200


def still(time):
    return 0.5 + 0.3j + 0 * time


def fixed_camera(time):
    """A place in the scene is at `place × turn + shift` in the picture. Both are x + iy, in widths."""
    return 1 + 0j * time, 0j * time


def roving_camera(time):
    turn = (1 + 0.05 * np.sin(0.5 * time)) * np.exp(0.15j * np.sin(0.7 * time))
    return turn, 0.12 * np.sin(0.9 * time) + 0.08j * np.sin(1.3 * time)


def length(route, start, end):
    return np.abs(np.diff(route(np.linspace(start, end, 5000)))).sum()


def observed(stays, seconds, *, rate=FPS, camera=fixed_camera, jitter=0, tips=True, outside=(0, 0), seed=0):
    """`stays` are (tool, start, end, route, angle), and count their ids from 1. `jitter` is in pixels."""
    frames = np.arange(0, round(seconds * FPS), FPS // rate)
    times, random = frames / FPS, np.random.default_rng(seed)
    turn, shift = camera(times)
    rows = []
    for track_id, (tool, start, end, route, angle) in enumerate(stays, 1):
        places = WIDTH * (route(times) * turn + shift) + random.normal(0, jitter, (len(times), 2)) @ (1, 1j)
        during = (times >= start) & (times < end)
        rows += [(*row, track_id, tool, angle) for row in zip(frames[during], places[during], strict=True)]
    columns = list(zip(*sorted(rows, key=lambda row: row[0]), strict=True)) or [()] * 5
    frame, place, track_id, tool, angle = map(np.array, columns, (int, complex, int, str, float), strict=True)
    tip = np.stack([place.real, place.imag], 1)
    box = np.hstack([tip - 20, np.full_like(tip, 40)])
    known = 1 if tips else np.nan
    tracks = TrackTable(frame, track_id, tool, np.ones(len(frame)), box, tip * known, angle * known)
    step = turn[1:] / turn[:-1]
    move = WIDTH * (shift[1:] - step * shift[:-1])
    motion = np.array([[step.real, -step.imag, move.real], [step.imag, step.real, move.imag]])
    description = Description(
        source="a.mp4",
        size=(WIDTH, HEIGHT),
        fps=FPS,
        model="r_c",
        tools=CHOLEC80_TOOLS,
        thresholds=(0.5,) * 7,
        frames=len(frames),
        source_frames=round(seconds * FPS),
        finds_outside=True,
    )
    return Results(
        Path("a"),
        description,
        tracks,
        frames,
        times,
        np.zeros((len(frames), 7)),
        (times < outside[0]) | (times >= outside[1]),
        np.concatenate([np.full((1, 2, 3), np.nan), motion.transpose(2, 0, 1)]),
        np.tile([0.0, 0, WIDTH, HEIGHT], (len(frames), 1)),
    )
