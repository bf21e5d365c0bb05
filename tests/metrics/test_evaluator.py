from tests.support.scoring import TOOLS, frame_result, table
from tracker.metrics import evaluator


def test_unknown_boxes_and_labels_are_neither_right_nor_wrong(monkeypatch):
    monkeypatch.setattr(evaluator, "ROWS_AT_ONCE", 2)
    book = evaluator.Evaluator(TOOLS)
    book.start_video("source", "operation", 4, 1)
    for frame, (hook, boxed) in enumerate([(-1, True), (0, True), (0, False), (-1, True)]):
        result = frame_result(
            frame, {"grasper": 0.9, "hook": 0.9}, [("grasper", 0), ("hook", 50)], first_id=1 + 2 * frame
        )
        book.add(0, [1, hook], result, table((frame, -1, 0)) if boxed else None)
    metrics = book.scores()
    assert (metrics.frames, metrics.boxed_frames, metrics.localization.mean) == (4, 3, 1)
    clear = metrics.tracking["0.5"]
    # The truth is not linked across frame 2, so only the first change of id is a switch.
    assert (clear.false_positives, clear.misses, clear.id_switches) == (1, 0, 1)
