import gc

import numpy as np

from tracker.inference.tracing import trace_for_openvino


def test_graphs_keep_their_weights_once_the_keras_network_is_freed(folder):
    graphs = trace_for_openvino(folder)
    constants = [node for graph in graphs for node in graph.get_ops() if node.get_type_name() == "Constant"]
    before = [node.data.copy() for node in constants]
    gc.collect()
    litter = [np.full(each.nbytes, 255, np.uint8) for each in before for _ in range(8) if each.nbytes < 1e5]
    assert litter and all(
        np.array_equal(node.data, each) for node, each in zip(constants, before, strict=True)
    )
