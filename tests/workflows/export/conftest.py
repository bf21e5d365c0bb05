import pytest

from tracker.formats import corrections as stored
from tracker.formats.corrected import Corrector
from tracker.formats.results import model_output, read_results


@pytest.fixture
def correct():
    """Saves edits as the review page does. A (start, end) pair marks that stretch as checked."""

    def save(folder, *edits):
        results = read_results(folder, corrected=False)
        corrector = Corrector(model_output(results), results.description.fps)
        steps = []
        for edit in edits:
            made = corrector.checks_of([edit]) if isinstance(edit, tuple) else [edit]
            steps.append(stored.Step(summary="An edit", edits=corrector.record(list(made))))
        corrections = stored.read_corrections(folder, results.description)
        corrections.model_copy(update={"steps": tuple(steps)}).write(folder / stored.CORRECTIONS)

    return save
