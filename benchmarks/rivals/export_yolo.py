"""WEIGHTS GRAPH CLIP: writes an untrained YOLO11n, and its network in int8 with a uint8 input like ours."""

import sys

import nncf
import openvino as ov
import torch
from ultralytics import YOLO, settings

from benchmarks.rivals.letterbox import SHAPE, letterboxed

weights, graph, clip = sys.argv[1:]
settings.update(sync=False)
yolo = YOLO("yolo11n.yaml")
yolo.save(weights)
network = yolo.model.fuse().eval()
network.model[-1].export, network.model[-1].format = True, "openvino"
example = torch.zeros(SHAPE).permute(0, 3, 1, 2)
network(example)  # makes its anchors
program = torch.export.export(network, (example,))
steps = ov.preprocess.PrePostProcessor(ov.convert_model(program, input=example.shape))
steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
steps.input().model().set_layout(ov.Layout("NCHW"))
steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
pictures = list(letterboxed(clip))
int8 = nncf.quantize(
    steps.build(), nncf.Dataset(pictures), preset=nncf.QuantizationPreset.MIXED, subset_size=len(pictures)
)
ov.save_model(int8, graph, compress_to_fp16=False)
