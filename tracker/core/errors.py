"""The errors that users can put right."""


class UserError(Exception):
    """A fault in what the user gave. The message names the file or flag, and the cure."""


class BadArgument(UserError, ValueError):
    """An argument that the Python API cannot take."""
