from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tests.support.corrections import correct
from tests.support.operations import write_operation
from tracker.review.lessons import MAX_LESSONS, find_lessons


def still(track_id, tool, frames, x=10):
    return [(frame, track_id, tool, (x, 10, 20, 20)) for frame in frames]


ROWS = [
    *still(1, "Grasper", range(100)),
    *still(2, "Unknown", range(20, 23), 50),
    *still(3, "Unknown", range(150, 180), 50),
    *still(4, "Hook", range(60, 65), 90),
    *still(5, "Grasper", range(101, 200)),
]


def test_unknown_instruments_come_first_then_rare_tools_mistakes_and_the_rest(tmp_path):
    lessons = find_lessons(write_operation(tmp_path, ROWS, range(200), fps=1), None)
    leads = [("Unknown", 150), ("Unknown", 20), ("Hook", 60), ("Grasper", 101)]
    assert [(lesson.tool, lesson.step) for lesson in lessons[:4]] == leads
    assert len(lessons) == MAX_LESSONS and not any(lesson.tool for lesson in lessons[4:])


def test_an_instrument_that_has_been_named_still_wants_a_check(tmp_path):
    write_operation(tmp_path, ROWS, range(200), fps=1)
    renames = [("rename", {"track": (id_, "Unknown"), "name": "Stapler"}) for id_ in (2, 3)]
    assert "Stapler" in [lesson.tool for lesson in find_lessons(correct(tmp_path, *renames), None)]


def test_lessons_are_unchecked_and_apart_and_end_only_when_all_is_checked(tmp_path):
    write_operation(tmp_path, ROWS, range(200), fps=1)

    @given(st.lists(st.tuples(st.integers(0, 199), st.integers(1, 200)), max_size=4))
    def holds(spans):
        results = correct(
            tmp_path, *(("check", {"during": (start, start + length)}) for start, length in spans)
        )
        lessons, checked = find_lessons(results, None), results.review.checked
        assert bool(lessons) != checked.all()
        assert all(each.steps[0] <= each.step < each.steps[1] for each in lessons)
        assert not any(checked[slice(*each.steps)].any() for each in lessons)
        assert all(a[1] <= b[0] for a, b in pairwise(sorted(each.steps for each in lessons)))

    holds()
