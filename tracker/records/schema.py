"""The features of the `tf.train.Example` that holds one labelled frame.

| Feature | Type | Meaning |
|---|---|---|
| video | bytes | The video's name, in UTF-8. |
| frame | int64 | The source's own index, from 0. |
| time_us | int64 | Microseconds since the source's first frame. |
| image | bytes | A JPEG of the picture as a player shows it, perhaps scaled down. |
| size | 2 int64 | The source's width and height. |
| presence | int64 a tool | 1, 0, or UNKNOWN, in the order of the manifest's tools. |
| truth/known | int64 | 1 if this frame's boxes are known, even if there are none. |
| truth/tool | int64 a box | Index into the manifest's tools. |
| truth/track_id | int64 a box | -1 where the data set has no ids. |
| truth/box | 4 floats a box | x, y, width and height, in the source's pixels. |
| truth/mask | bytes | A PNG of `size`, where there is a true mask: 255 instrument, 128 unlabelled. |

A file holds one video, in order. Gaps are in the manifest's `runs`.
"""

import tensorflow as tf

from tracker.datasets.labelled import UNKNOWN

__all__ = ["TRAINING_FEATURES", "UNKNOWN"]

# All that training parses: it cannot see a box.
TRAINING_FEATURES = {
    "image": tf.io.FixedLenFeature([], tf.string),
    "presence": tf.io.FixedLenSequenceFeature([], tf.int64, allow_missing=True),
}
