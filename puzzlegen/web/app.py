"""The routes."""

import asyncio
import json
import mimetypes
from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from puzzlegen.web.endpoint import TaskEndpoint
from puzzlegen.web.guards import Guard, Site
from puzzlegen.web.limits import Capacity
from puzzlegen.web.pictures import PICTURES
from puzzlegen.web.pool import Pool, RefusedError
from puzzlegen.web.worker import line

_STATIC = Path(__file__).with_name("static")
# Windows' registry may give any of these as plain text, which a browser then refuses.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def create_app(site: Site, capacity: Capacity) -> Starlette:
    for suffix, media_type in TYPES.items():
        mimetypes.add_type(media_type, suffix)
    pool = Pool(capacity)
    pictures: dict[str, bytes] = {}
    one_picture_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        pool.keep_a_spare()
        # Only now, so that this loads on one core while the workers warm up on another.
        from puzzlegen.web.catalogue import catalogue

        app.state.catalogue = catalogue()
        yield
        await pool.close()

    async def offered(request: Request) -> Response:
        return JSONResponse(request.app.state.catalogue)

    async def picture(request: Request) -> Response:
        if (job := request.path_params["job"]) in PICTURES and job not in pictures:
            async with one_picture_at_a_time:
                with suppress(RefusedError, KeyError):
                    pictures[job] = pictures.get(job) or await _sample(pool, job)
        if job not in pictures:
            return Response(status_code=404)
        return Response(pictures[job], 200, {"Cache-Control": "max-age=86400"}, "image/png")

    def player(request: Request) -> Response:
        from puzzlegen.formats.playable.page import player_page

        return Response(player_page(), media_type="text/html")

    return Starlette(
        routes=[
            Route("/catalogue.json", offered),
            Route("/pictures/{job}.png", picture),
            Route("/play/", player),
            Route("/api/{task}", TaskEndpoint(pool, capacity), methods=["POST"]),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ],
        middleware=[Middleware(Guard, site)],
        lifespan=lifespan,
    )


async def _sample(pool: Pool, job: str) -> bytes:
    async def unheard(progress: bytes) -> None:
        pass

    reply = await pool.run("sample", line(PICTURES[job]), unheard)
    return b64decode(json.loads(reply)["result"]["picture"])
