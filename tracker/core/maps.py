"""The named parts of a network's maps. They may be NumPy arrays or tensors, with channels last."""

from typing import Any, NamedTuple

BOX_CHANNELS = 5  # that a decoder adds after the tools' own
INSTRUMENT_CHANNELS = 12  # the same, in a model of whole instruments


class Maps(NamedTuple):
    """Lengths are in cells, from a cell's centre. A part that the model lacks is None."""

    heat: Any  # (..., tools): the logit that a tool's box is centred here
    sides: Any = None  # (..., 4): the log of the distance to that box's left, top, right and bottom
    tip_mask: Any = None  # the logit of being on a tip
    instrument: Any = None  # as `heat`, for any instrument, named or not
    body_mask: Any = None  # the logit of being on an instrument that has a shaft
    point: Any = None  # (..., 2): the way to the working point, as x and y
    direction: Any = None  # (..., 2): a vector of about length 1, from the shaft to the point
    in_body: Any = None  # the logit that the camera is in the body; the same in every cell

    @classmethod
    def of(cls, maps: Any, tools: int) -> Maps:
        parts = [maps[..., :tools]]
        if maps.shape[-1] >= tools + BOX_CHANNELS:
            parts += [maps[..., tools : tools + 4], maps[..., tools + 4]]
        if maps.shape[-1] >= tools + INSTRUMENT_CHANNELS:
            at = tools + BOX_CHANNELS
            parts += [
                maps[..., at],
                maps[..., at + 1],
                maps[..., at + 2 : at + 4],
                maps[..., at + 4 : at + 6],
            ]
            parts.append(maps[..., at + 6])
        return cls(*parts)
