import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.corrections import command, edit, model_output, stretches, summary
from tracker.core.errors import UserError
from tracker.formats.corrected import Corrector, apply_corrections
from tracker.formats.corrections import CORRECTIONS, Corrections, read_corrections
from tracker.formats.description import Description, Request
from tracker.review.commands import carry_out

GRASPER, HOOK = (1, "Grasper"), (2, "Hook")
BOTH = [(*GRASPER, 0, 12, 10), (*HOOK, 2, 8, 60)]
WHOLE_GRASPER = "Grasper", (0, 12)


def after(output, corrections):
    return summary(apply_corrections(output, corrections), output)


EDITS = {
    "rename": (
        [("rename", {"track": HOOK, "name": "scissors"})],
        {"tracks": [WHOLE_GRASPER, ("Scissors", (2, 8))]},
    ),
    "rename a part": (
        [("rename", {"track": HOOK, "name": "Grasper", "during": (5, 12)})],
        {"tracks": [WHOLE_GRASPER, ("Hook", (2, 5)), ("Grasper", (5, 8))]},
    ),
    "delete": ([("delete", {"track": HOOK})], {"tracks": [WHOLE_GRASPER]}),
    "split": (
        [("split", {"track": HOOK, "during": (4, 12)})],
        {"tracks": [WHOLE_GRASPER, ("Hook", (2, 4)), ("Hook", (4, 8))]},
    ),
    "split and join": (
        [("split", {"track": HOOK, "during": (4, 12)}), ("join", {"track": (3, "Hook"), "into": HOOK})],
        {"tracks": [WHOLE_GRASPER, ("Hook", (2, 8))]},
    ),
    "add and trim": (
        [("add", {"tool": "Hook", "during": (6, 11)}), ("trim", {"tool": "Hook", "during": (0, 3)})],
        {"tracks": [WHOLE_GRASPER, ("Hook", (3, 8))], "stays": [("Hook", (8, 11))]},
    ),
    "outside": (
        [("add", {"tool": "Hook", "during": (8, 11)}), ("outside", {"during": (7, 10)})],
        {
            "tracks": [("Grasper", (0, 7), (10, 12)), ("Hook", (2, 7))],
            "stays": [("Hook", (10, 11))],
            "outside": [(7, 10)],
        },
    ),
    "edits after a check": (
        [
            ("check", {"during": (0, 10)}),
            ("rename", {"track": HOOK, "name": "Stapler"}),
            ("outside", {"during": (0, 2)}),
            ("inside", {"during": (1, 2)}),
            ("uncheck", {"during": (9, 10)}),
        ],
        {"tracks": [("Grasper", (1, 12)), ("Stapler", (2, 8))], "checked": [(0, 9)], "outside": [(0, 1)]},
    ),
}


@pytest.mark.parametrize("name", EDITS)
@pytest.mark.parametrize(("made_at", "applied_at"), [(25, 25), (25, 1), (1, 25), (5, 25)])
def test_an_edit_holds_under_other_ids_boxes_and_rates(name, made_at, applied_at):
    commands, expected = EDITS[name]
    corrections = edit(model_output(BOTH, made_at), *commands)
    assert after(model_output(BOTH, made_at), corrections) == expected
    later = model_output([(id_ + 6, *rest) for id_, *rest in BOTH], applied_at, shift=3)
    assert after(later, corrections) == expected


def test_a_frame_folder_given_another_rate_keeps_its_edits_on_their_pictures():
    corrections = edit(model_output(BOTH), ("trim", {"tool": "Hook", "during": (0, 4)}))
    assert after(model_output(BOTH, fps=5), corrections)["tracks"][1] == ("Hook", (20, 40))


def test_one_of_two_graspers_side_by_side_is_deleted():
    output = model_output([(*GRASPER, 0, 12, 10), (2, "Grasper", 2, 8, 13)])
    assert after(output, edit(output, ("delete", {"track": (2, "Grasper")}))) == {"tracks": [WHOLE_GRASPER]}


def test_a_deletion_spares_a_later_models_other_tool_and_other_place():
    corrections = edit(model_output(BOTH), ("delete", {"track": HOOK}))
    later = model_output([(1, "Grasper", 2, 8, 60), (2, "Hook", 2, 8, 10)])
    assert after(later, corrections) == {"tracks": [("Grasper", (2, 8)), ("Hook", (2, 8))]}


def test_a_name_reaches_a_later_models_pieces_whatever_it_calls_them_but_not_the_tool_beside():
    corrections = edit(model_output(BOTH), ("rename", {"track": HOOK, "name": "Stapler"}))
    pieces = [(1, "Grasper", 0, 12, 50), (2, "Unknown", 1.6, 4, 60), (3, "Hook", 5, 8.4, 62)]
    assert after(model_output(pieces), corrections) == {
        "tracks": [WHOLE_GRASPER, ("Stapler", (1.6, 4)), ("Stapler", (5, 8.4))]
    }


def test_a_join_leaves_one_box_in_a_frame_and_refuses_two_instruments():
    output = model_output([(*GRASPER, 0, 6.4, 10), (*HOOK, 6, 9, 10), (3, "Hook", 0, 5, 60)])
    corrected = apply_corrections(output, edit(output, ("join", {"track": HOOK, "into": GRASPER})))
    assert corrected.tracks.frame[corrected.tracks.track_id == 1].tolist() == list(range(225))
    with pytest.raises(UserError, match="in view together"):
        edit(output, ("join", {"track": (3, "Hook"), "into": GRASPER}))


def test_what_was_checked_stays_true_whatever_a_later_model_says():
    corrections = edit(model_output(BOTH, outside=(9, 10)), ("check", {"during": (1, 10)}))
    later = model_output([(1, "Clipper", 0, 12, 30)], 5, tools=("Clipper", "hook"), outside=(3, 4))
    assert after(later, corrections) == {
        "tracks": [("Clipper", (0, 1), (10, 12))],
        "stays": [("hook", (2, 8)), ("Grasper", (1, 9))],
        "checked": [(1, 10)],
        "outside": [(9, 10)],
    }
    corrected = apply_corrections(later, corrections)
    assert corrected.presence[[0, 15]].tolist() == [[0.9, 0.1, 0], [0, 1, 1]]
    assert (corrected.review.new_tools, len(corrected.thresholds)) == (("Grasper",), 3)


def test_a_name_given_after_a_check_holds_with_or_without_a_later_box():
    commands = ("check", {"during": (0, 12)}), ("rename", {"track": HOOK, "name": "Stapler"})
    corrections, tools = edit(model_output(BOTH), *commands), ("Grasper", "Hook", "Stapler")
    assert after(model_output(BOTH[:1]), corrections)["stays"] == [("Stapler", (2, 8))]
    taught = model_output([BOTH[0], (2, "Stapler", 2, 8, 60)], tools=tools)
    assert after(taught, corrections)["tracks"] == [WHOLE_GRASPER, ("Stapler", (2, 8))]


def test_only_checked_frames_have_labels_and_an_unknown_instrument_may_be_any_tool():
    output = model_output([(*GRASPER, 0, 4, 10), (2, "Unknown", 3, 5, 60)], 1)
    commands = ("add", {"tool": "Hook", "during": (0, 2)}), ("check", {"during": (1, 6)})
    corrections = edit(output, *commands)
    labels = apply_corrections(output, corrections).review.labels(["hook", "Grasper", "Stapler"])
    nan = np.nan
    expected = [[nan] * 3, [1, 1, 0], [0, 1, 0], [nan, 1, nan], [nan] * 3, [0, 0, 0], [nan] * 3]
    np.testing.assert_array_equal(labels[:7], expected)
    later = model_output([(2, "Hook", 3, 5, 60)], 1)
    assert after(later, corrections)["tracks"] == [("Hook", (3, 5))]


def test_presence_follows_the_edits_and_is_the_models_elsewhere():
    output = model_output(BOTH, 1)
    corrected = apply_corrections(output, edit(output, ("rename", {"track": HOOK, "name": "Stapler"})))
    assert corrected.presence[[0, 4]].tolist() == [[0.9, 0.1, 0], [0.9, 0, 1]]
    assert stretches(corrected.review.settled[:, 1], output) == [(2, 8)]
    assert output.tracks.tool.tolist().count("Hook") == 6


_seconds = st.lists(st.integers(0, 12), min_size=2, max_size=2, unique=True).map(sorted)
_names = st.sampled_from(["Grasper", "Hook", "Stapler"])
_actions = "rename delete split join add trim rename_stay outside inside check uncheck"


@given(
    st.lists(st.tuples(st.sampled_from(_actions.split()), _seconds, _names, st.integers(0, 99)), max_size=8)
)
def test_any_edits_replay_alike_and_checked_labels_never_change_with_the_model(moves):
    output = model_output([*BOTH, (3, "Hook", 9, 11, 60)], 5)
    corrector, steps = Corrector(output, output.fps), []
    for action, during, name, pick in moves:
        tracks = corrector.result().tracks
        keys = sorted(set(zip(tracks.track_id.tolist(), tracks.tool.tolist(), strict=True))) or [None]
        track, into = keys[pick % len(keys)], keys[pick // 10 % len(keys)]
        try:
            asked = command(action, output.times, during, track, into, tool="Hook", name=name)
            steps.append(carry_out(asked, corrector))
        except UserError:
            continue
    corrections, live = Corrections(recording="r", fps=output.fps, steps=steps), corrector.result()
    assert after(output, corrections) == summary(live, output)
    other = model_output([(5, "Hook", 0, 12, 11), (6, "Grasper", 4, 9, 60)], 5, outside=(1, 3))
    tools = "Grasper", "Hook", "Stapler"
    np.testing.assert_array_equal(
        apply_corrections(other, corrections).review.labels(tools), live.review.labels(tools)
    )


def test_another_recordings_corrections_and_damaged_ones_are_refused(tmp_path):
    def described(digest):
        settings = {"size": (160, 96), "fps": 25, "model": "m", "tools": ["Hook"], "thresholds": [0.5]}
        return Description(source="a.mp4", request=Request(source_digest=digest), **settings)

    assert read_corrections(tmp_path, described("one")).steps == ()
    corrections = edit(model_output(BOTH), ("delete", {"track": HOOK}), recording="one")
    corrections.write(tmp_path / CORRECTIONS)
    assert read_corrections(tmp_path, described("one")) == corrections
    with pytest.raises(UserError, match="another recording"):
        read_corrections(tmp_path, described("two"))
    for text, fault in ('{"format_version": 2}', "later release"), ("{", "is damaged"):
        (tmp_path / CORRECTIONS).write_text(text)
        with pytest.raises(UserError, match=fault):
            read_corrections(tmp_path, described("one"))
