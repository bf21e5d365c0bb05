"""A model beside the one that it started from, on the val split."""

from collections.abc import Sequence
from pathlib import Path

from tracker.bundle.store import SavedModel
from tracker.core.progress import SILENT, Progress
from tracker.core.vocabulary import tool_index
from tracker.inference.choice import open_runtime
from tracker.inference.evaluation import run_model
from tracker.inference.model import Model
from tracker.records.collection import RecordedVideo, Records
from tracker.training.transfer import Parent

_MOST_FRAMES = 5000
_POOLED = ("F1 of shared tools", "Their mAP", "Their localisation")
_LEAST_NEW_F1 = 0.5
_LEEWAY = 0.01  # a difference this small is a frame or two


def compare_with_parent(
    run_dir: Path, parent: Parent, records: Records, progress: Progress, distilled: bool
) -> str | None:
    """Says how each does. Unless the child is shown to be no worse, returns why it is not ready."""
    child, videos = SavedModel(run_dir), records.split("val")
    labelled = [tool for tool in child.card.tools if tool_index(records.tools, tool) is not None]
    shared = [tool for tool in labelled if tool_index(parent.card.tools, tool) is not None]
    if not videos:
        return (
            "has not been checked: there is no val split to compare it with its parent on. Label another "
            f"operation, or watch what it finds with --model={run_dir}."
        )
    old = Model(parent.card, open_runtime(SavedModel(parent.folder), "auto", SILENT))
    new = Model(child.card, open_runtime(child, "auto", SILENT))
    before, after = (_scores(model, videos, shared, progress) if shared else {} for model in (old, new))
    every = after if shared == labelled else _scores(new, videos, labelled, progress)
    pooled = [(name, before.get(name), after.get(name)) for name in _POOLED if after.get(name) is not None]
    rows = [(name, before.get(name), every[name]) for name in every if name not in _POOLED]
    width = max(map(len, ["On val", *(row[0] for row in rows + pooled)]))
    lines = [f"{'On val':<{width}}  parent   child"] + [
        f"{name:<{width}}"
        + "".join(f"{'-' if score is None else format(score, '.3f'):>8}" for score in scores)
        for name, *scores in rows + pooled
    ]
    progress.say("\n".join(lines))
    cure = "train for longer" if distilled else "check the labels against pseudo_labels.png"
    for name, was, now in pooled:
        if was is not None and now is not None and now < was - _LEEWAY:
            return (
                f'is worse than its parent: on val, "{name}" fell from {was:.3f} to {now:.3f}. '
                f"Keep the parent, {parent.folder}, or {cure}."
            )
    for tool in (tool for tool in labelled if tool not in shared):
        if (f1 := every[f"{tool} F1"]) is not None and f1 < _LEAST_NEW_F1:
            return (
                f"has not learnt {tool}: its F1 on val is {f1:.2f}. If the parent knows it by another name, "
                f"pass --rename=OLD={tool}; if not, label more frames of it."
            )
    return None


def _scores(
    model: Model, videos: Sequence[RecordedVideo], tools: Sequence[str], progress: Progress
) -> dict[str, float | None]:
    metrics = run_model(model, videos, tools, most_frames=_MOST_FRAMES, progress=progress).scores()
    presence, boxes = metrics.presence, metrics.localization
    assert presence
    pooled = dict(zip(_POOLED, (presence.f1, presence.map, boxes.mean if boxes else None), strict=True))
    return {f"{tool} F1": presence.reported[tool].f1 for tool in tools} | pooled
