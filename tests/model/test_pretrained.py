"""Our Keras networks against their sources. The figures are torchvision's and transformers' on `waves`."""

import numpy as np
import pytest
import safetensors.numpy

from tracker.core.digests import file_digest
from tracker.core.errors import UserError
from tracker.model.backbones import BACKBONES
from tracker.model.dinov2 import dinov2_features
from tracker.model.pretrained import PUBLISHED, Published, load_imagenet, read_pretrained
from tracker.model.resnet import ResNet18


def waves(height, width):
    rows, columns = np.mgrid[:height, :width]
    planes = [127 + 127 * np.sin(rows / 5 + k) * np.cos(columns / (3 + k)) for k in range(3)]
    return np.stack(planes, axis=-1).astype(np.uint8)[None]


def fetched(name):
    try:
        return read_pretrained(name, "weights")
    except UserError:
        pytest.skip(f"{name} cannot be fetched.")


def test_the_resnet_gives_torchvisions_features():
    fetched("timm/resnet18.tv_in1k")
    resnet = ResNet18(output_stride=32)
    resnet.build((None, None, None, 3))
    load_imagenet(resnet, "timm/resnet18.tv_in1k")
    expected = [[0.9011, 1.3695, 1.0038], [0.8918, 1.3006, 0.9406]]
    np.testing.assert_allclose(np.mean(resnet(waves(64, 96))[-1][0], axis=-1), expected, atol=2e-4)


def test_dinov2_gives_transformers_features():
    features = dinov2_features(waves(28, 42), fetched("facebook/dinov2-small"), (12,))
    np.testing.assert_allclose(features[..., 5], [[-0.513, 0.526, -0.217], [0.466, 0.394, 0.208]], atol=2e-3)


def test_a_missing_file_is_named_with_its_flag(tmp_path):
    with pytest.raises(UserError, match=r"--teacher=.*none\.safetensors"):
        read_pretrained(str(tmp_path / "none.safetensors"), "teacher")


def test_every_backbones_own_weights_have_a_digest():
    assert {entry.imagenet_weights for entry in BACKBONES.values()} - {"", None} <= PUBLISHED.keys()


def test_published_weights_with_another_digest_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "model.safetensors"
    safetensors.numpy.save_file({"weight": np.ones(2, np.float32)}, path)
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_, revision: str(path))
    with pytest.raises(UserError, match=r"is not the published timm/resnet18\.tv_in1k"):
        read_pretrained("timm/resnet18.tv_in1k", "imagenet_weights")
    monkeypatch.setitem(PUBLISHED, "timm/resnet18.tv_in1k", Published("a", file_digest(path)))
    assert read_pretrained("timm/resnet18.tv_in1k", "imagenet_weights").keys() == {"weight"}
