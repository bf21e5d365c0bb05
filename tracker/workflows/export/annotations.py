"""One recording's tracks as a file for CVAT, Label Studio, COCO or MOTChallenge.

These files are passed on, and folders are often named after patients, so none holds a folder's name.
"""

from pathlib import Path
from urllib.parse import quote

from tracker.core.outputs import single_file
from tracker.formats.annotation_file import is_zip
from tracker.formats.coco import write_coco
from tracker.formats.cvat_writer import frame_step, write_cvat
from tracker.formats.label_studio import write_label_studio, write_labelling_config
from tracker.formats.mot import write_mot, write_mot_zip
from tracker.formats.results import Results
from tracker.report.colours import tool_hexes
from tracker.video.file import VIDEO_SUFFIXES
from tracker.video.folder import list_images
from tracker.workflows.export.request import Request
from tracker.workflows.recording import find_recording

_LOCAL_STORAGE = "videos"  # Label Studio serves local files only from a folder under its document root


def mot(request: Request) -> list[Path]:
    results = request.boxed(request.read(*request.folders))
    with single_file(request.output, request.overwrite) as draft:
        (write_mot_zip if is_zip(request.output) else write_mot)(draft, results)
    return [request.output]


def coco(request: Request) -> list[Path]:
    results = request.read(*request.folders)
    paths = find_recording(results) or []
    # The images of a joined recording's folders could share names.
    names = [image.name for image in list_images(paths[0])] if len(paths) == 1 and paths[0].is_dir() else None
    with single_file(request.output, request.overwrite) as draft:
        write_coco(draft, request.boxed(results), results.outlines(request.whole), names)
    return [request.output]


def cvat(request: Request) -> list[Path]:
    results = request.boxed(request.read(*request.folders))
    with single_file(request.output, request.overwrite) as draft:
        write_cvat(draft, results, _colours(results))
    frames, step = results.frames, frame_step(results)
    if step > 1:
        start = f" and the start frame {frames[0]}" if frames[0] else ""
        request.progress.say(f"To see only the tracked frames, give CVAT's task the step {step}{start}.")
    elif len(frames) and frames[-1] - frames[0] >= len(frames):
        request.progress.say(
            "The tracked frames are not evenly spaced, so leave the step of CVAT's task at 1."
        )
    return [request.output]


def label_studio(request: Request) -> list[Path]:
    results = request.boxed(request.read(*request.folders))
    url = request.video_url
    if not url:
        place = f"{_LOCAL_STORAGE}/{_video_name(results)}"
        url = f"/data/local-files/?d={quote(place)}"
        request.progress.say(f"Label Studio will look for the video at {place}, under its document root.")
    config = request.output.with_suffix(".config.xml")
    with (
        single_file(config, request.overwrite) as config_draft,
        single_file(request.output, request.overwrite) as draft,
    ):
        write_label_studio(draft, results, url)
        write_labelling_config(config_draft, results, _colours(results))
    return [request.output, config]


def _video_name(results: Results) -> str:
    """Anything but one video file is shown through a copy, which needs a name of its own."""
    description = results.description
    source = Path(description.source)
    if source.suffix.lower() in VIDEO_SUFFIXES and not source.is_dir() and not description.parts:
        return source.name
    return f"{description.request.source_digest[:8] or 'live'}.mp4"


def _colours(results: Results) -> list[str]:
    colours = tool_hexes(results.tools)
    return [colours[tool] for tool in results.tools]
