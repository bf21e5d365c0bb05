import numpy as np
import pytest

from tests.support.instruments import instrument_records
from tests.support.models import save_random_model
from tracker.records.collection import open_records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.memory import MemoryBatches
from tracker.self_training.recipe import make_recipe
from tracker.training.cluster import Cluster
from tracker.training.recipe import recipe_values
from tracker.training.transfer import Parent


@pytest.mark.parametrize("paste", [0, 1])
def test_only_the_child_has_its_view_hidden_and_never_from_the_first_frame(tmp_path, paste):
    records = open_records([instrument_records(tmp_path, splits=["train"], frames=8)])
    save_random_model(tmp_path / "parent")
    changes = {"height": 64, "width": 96, "blur": 0, "masked_frames": 0, "paste": paste}
    recipe = make_recipe(recipe_values("ours/memory") | changes)
    frames = TrainingFrames(records.split("train"), records.tools)
    batches = MemoryBatches(frames, records, recipe, Parent.read(tmp_path / "parent", {}), Cluster(1))
    shakes = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    hidden = np.array(
        [
            [
                not any(np.array_equal(np.roll(clean, shake, (0, 1)), seen) for shake in shakes)
                for clean, seen in zip(clip["clean"], clip["frames"], strict=True)
            ]
            for clip in batches.dataset(0, range(2)).take(6).as_numpy_iterator()
        ]
    )
    assert hidden.any() == paste and not hidden[:, 0].any()
