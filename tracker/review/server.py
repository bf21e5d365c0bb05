"""The review page's server. It listens on loopback, and answers only the page whose address it gave out."""

import os
import secrets
import socket
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import closing
from pathlib import Path

import pydantic
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME
from tracker.core.stored import Frozen, first_fault, storable
from tracker.report import player
from tracker.report.page import TEMPLATES, templates
from tracker.report.playback import missing_film
from tracker.review.commands import Command
from tracker.review.library import Library
from tracker.review.operation import Stale

_LOOPBACK = "127.0.0.1"
_MAX_REQUEST_BYTES = 16 << 10
_FILM_SECONDS = 0.5  # for which a request waits, before it says that the video is not ready
_HERE = Path(__file__).parent
_STATIC = {
    path.name: path
    for path in (*(_HERE / "static").iterdir(), TEMPLATES / "base.css", TEMPLATES / "player.js")
}
_TYPES = {".css": "text/css", ".js": "text/javascript"}  # the system's own table may be wrong, as on Windows
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "media-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # or patient video would be left in the browser's cache
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(folder: Path, port: int, ready: Callable[[str], None]) -> None:
    """Serves until interrupted. `port` 0 takes a free one. `ready` is given the page's address."""
    token = secrets.token_hex(16)
    with closing(Library(folder)) as library, _listen(port) as listener:
        ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{token}/")
        build_server(library, token).run([listener])


def build_server(library: Library, token: str) -> uvicorn.Server:
    config = uvicorn.Config(
        _Guard(_Pages(library).app(token), token),
        log_config=None,
        log_level="error",
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,  # a browser holds its video's connection open
    )
    return uvicorn.Server(config)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise UserError(
            f"--port={port} cannot be used ({os.strerror(error.errno or 0)}). Give another, or none."
        ) from None
    # Connections inherit it. Without it, a reply's body waits 40 ms for its header to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Guard:
    """The token keeps out this computer's other users; Host and Origin keep out other sites' pages.

    The token is in the path, since a cookie would also be sent to every other port.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = PlainTextResponse("Open the address that `tooltrack review` printed, all of it.", 403)
        await (self._app if self._allows(scope) else refusal)(scope, receive, send_guarded)

    def _allows(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, given = headers.get("host", ""), scope["path"].removeprefix("/").partition("/")[0]
        name, _, port = host.partition(":")  # any port, since `ssh -L` may give it another
        own = f"http://{host}"
        return (
            name in (_LOOPBACK, "localhost")
            and (port.isdigit() or not port)
            and headers.get("origin", own if scope["method"] in ("GET", "HEAD") else "") == own
            and secrets.compare_digest(given.encode(errors="replace"), self._token.encode())
        )


class _Change(Frozen):
    revision: str
    command: Command | None = None


class _Pages:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._templates = templates(_HERE / "templates")

    def app(self, token: str) -> Starlette:
        readers = self.summary, self.state, self.lessons, self.outlines, self.film, self.video
        routes = [
            Route("/", self.operations),
            Route("/static/{name}", self.static),
            Route("/{key}/", self.operation),
            *(Route(f"/{{key}}/{reader.__name__}", reader) for reader in readers),
            Route("/{key}/{verb}", self.change, methods=["POST"]),
        ]
        handlers = dict.fromkeys((UserError, OSError), _fault)
        return Starlette(routes=[Mount(f"/{token}", routes=routes)], exception_handlers=handlers)

    def operations(self, request: Request) -> Response:
        return self._html("operations.html", operations=self._library.names(), root="", fault="")

    def static(self, request: Request) -> Response:
        path = _STATIC.get(request.path_params["name"])
        if path is None:
            raise HTTPException(404)
        return FileResponse(path, media_type=_TYPES[path.suffix])

    def operation(self, request: Request) -> Response:
        names, key = self._library.names(), self._key(request)
        try:
            operation = self._library.operation(key, opening=True)
            data = {"geometry": player.geometry(operation.raw), "state": operation.state()}
        except UserError as error:
            return self._html("operations.html", operations=names, root="../", fault=storable(str(error)))
        self._library.film(key, afresh=True)
        description = operation.raw.description
        return self._html(
            "operation.html",
            name=names[key],
            description=description,
            fault=description.fault or "",
            start=float(operation.raw.times[0]),
            end=operation.raw.end,
            longest_name=MAX_TOOL_NAME,
            data=data,
        )

    def summary(self, request: Request) -> Response:
        return JSONResponse(self._library.summary(self._key(request)))

    def state(self, request: Request) -> Response:
        operation = self._library.operation(self._key(request))
        same = request.query_params.get("revision") == operation.revision
        return JSONResponse({} if same else {"state": operation.state()})

    def lessons(self, request: Request) -> Response:
        return JSONResponse({"lessons": self._library.operation(self._key(request)).lessons()})

    def outlines(self, request: Request) -> Response:
        return JSONResponse({"outlines": self._library.operation(self._key(request)).outlines})

    def film(self, request: Request) -> Response:
        key = self._key(request)
        job = self._library.film(key)
        if not wait([job.future], _FILM_SECONDS).done:
            return JSONResponse({"share": job.share})
        film, description = job.future.result(), self._library.operation(key).raw.description
        return JSONResponse({"film": film.described(["video"]) if film else missing_film(description)})

    def video(self, request: Request) -> Response:
        film = self._library.film(self._key(request)).future.result()
        if film is None or not film.path.is_file():
            raise HTTPException(404)
        return FileResponse(
            film.path, media_type="video/webm" if film.path.suffix == ".webm" else "video/mp4"
        )

    async def change(self, request: Request) -> Response:
        key, verb, body = self._key(request), request.path_params["verb"], b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MAX_REQUEST_BYTES:
                raise HTTPException(413)
        try:
            change = _Change.model_validate_json(body)
        except pydantic.ValidationError as error:
            raise UserError(f"That is not an edit ({first_fault(error)}).") from None
        return await run_in_threadpool(self._change, key, verb, change)

    def _change(self, key: str, verb: str, change: _Change) -> Response:
        operation = self._library.operation(key)
        try:
            if verb == "edit" and change.command:
                done = operation.edit(change.revision, change.command)
            elif verb in ("undo", "redo"):
                done = (operation.undo if verb == "undo" else operation.redo)(change.revision)
            else:
                raise HTTPException(404)
        except Stale as error:
            return JSONResponse({"fault": str(error), "state": operation.state()}, 409)
        return JSONResponse({"done": done, "state": operation.state()})

    def _key(self, request: Request) -> str:
        key: str = request.path_params["key"]
        if key not in self._library:
            raise HTTPException(404)
        return key

    def _html(self, template: str, **values: object) -> Response:
        return HTMLResponse(self._templates.get_template(template).render(values))


def _fault(request: Request, error: Exception) -> Response:
    if isinstance(error, UserError):
        return JSONResponse({"fault": storable(str(error))}, 400)
    cure = "Check the folder's permissions and the free space."
    saved = "Not saved: " if request.method == "POST" else ""
    return JSONResponse({"fault": storable(f"{saved}{error}. {cure}")}, 500)
