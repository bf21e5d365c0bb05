"""Where the teacher finds each instrument of a frame, and its tip."""

import numpy as np

from tracker.self_training.teacher.features import COLUMNS, ROWS

FINE = 4  # pixels of an outline to a cell of the features
OUTLINE_SIZE = (FINE * COLUMNS, FINE * ROWS)
MOST_TOOLS = 15
TIP = 128  # added to a pixel of `parts` that is on a tip

OUTLINE = np.dtype(
    [
        ("parts", np.uint8, OUTLINE_SIZE[::-1]),  # 0 for background, else the instrument's number, from 1
        ("tool", np.int16, MOST_TOOLS),  # each instrument's index in the vocabulary, or -1
        ("sure", np.bool_, MOST_TOOLS),  # a doubtful one is neither taught nor punished
    ]
)
