"""The figures of an operation: how long each tool stayed, how it moved, and what replaced it."""
