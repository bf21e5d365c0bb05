"""A backbone so small that a test can afford to train it, added as any other would be."""

import pytest

from tracker.model.backbones import BACKBONES, Entry
from tracker.model.resnet import ResNet18


class Thin(ResNet18):
    STEM, WIDTHS = 32, (32, 32, 48, 64)  # with 16 or fewer in the first stage, OpenVINO can crash
    FILTERS = ((32,), (32,), (48,), (64,))


@pytest.fixture
def thin(monkeypatch):
    """The name to give --backbone."""
    monkeypatch.setitem(BACKBONES, "test", Entry(f"{__name__}:Thin", ""))
    return "test"
