"""Cards that 0.3.0 wrote."""

import json
import shutil
from pathlib import Path

import pytest

from tracker.bundle.store import CARD, WEIGHTS, SavedModel, read_card
from tracker.core.errors import UserError

RELEASED = Path(__file__).parents[1] / "released" / "models"


@pytest.fixture
def paper(tmp_path):
    shutil.copy(RELEASED / "paper" / CARD, tmp_path)
    (tmp_path / WEIGHTS).write_bytes(b"weights")
    return tmp_path


def test_a_model_that_behaves_as_it_did_keeps_the_digests_that_its_outputs_hold(paper):
    released = ("f7f49bc7fa80be68788494b86aa65141bfda194bda3995e9068405a7a74d9a38", "fdab7be3b910d272")
    saved = SavedModel(paper)
    assert (saved.fingerprint, saved.digest) == released
    saved.card.model_copy(update={"validated_on": ("a",)}).write(paper / CARD)
    assert SavedModel(paper).digest == released[1]
    saved.card.model_copy(update={"facts": saved.card.facts[::-1]}).write(paper / CARD)
    assert SavedModel(paper).digest != released[1]


def test_the_once_bundled_model_loses_its_edge_rules_and_gains_what_is_known_of_it():
    card = read_card(RELEASED / "bundled")
    assert card.format_version == 4 and "edge_doubt" not in card.model_dump_json()
    assert (card.thresholds[0], card.tracking.presence_seconds) == (0.64, 2)
    assert card.validated_on == ("cholec80/73",) and read_card(RELEASED / "paper").validated_on == ()
    facts = dict(zip(card.tools, card.facts, strict=True))
    assert [tool for tool in facts if not facts[tool].shaft] == ["SpecimenBag"]
    assert [tool for tool in facts if facts[tool].several] == ["Grasper"]


@pytest.mark.parametrize("part", ["tracking", "architecture", None])
def test_a_misspelt_key_is_refused(paper, part):
    card = json.loads((paper / CARD).read_text())
    card.get(part, card)["presence_second"] = 2
    (paper / CARD).write_text(json.dumps(card))
    with pytest.raises(UserError, match="presence_second"):
        read_card(paper)
