"""Who may ask, and what a browser may do with the answer."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")

# A blob is the PDF that she prints, or a preview.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; frame-src 'self' blob:; object-src blob:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_PLAYERS = ("/player.html", "/play/")
_PLAYER_POLICY = "frame-ancestors 'self'"  # they state the rest themselves
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Site:
    """`loopback` is the address, as in a URL, if only this machine can reach it.

    `public_url` is where a proxy offers the page.
    """

    loopback: str | None = "127.0.0.1"
    public_url: str | None = None

    def refusal(self, host: str, origin: str | None) -> str | None:
        public = urlsplit((self.public_url or "").lower())
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        # Another site can point a name of its own at this machine.
        if self.loopback and name not in (*_LOOPBACK_NAMES, self.loopback, public.hostname):
            return "This server does not answer to that name. Behind a proxy, give --public-url."
        own = [f"http://{host}", f"https://{host}"]
        own += [f"{public.scheme}://{public.netloc}"] if self.public_url else []
        if origin is not None and origin.lower() not in own:
            return "This server answers only its own page."
        return None


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_player = scope["path"] in _PLAYERS
                headers["Content-Security-Policy"] = _PLAYER_POLICY if is_player else POLICY
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] == "http":
            asked = Headers(scope=scope)
            if refusal := self._site.refusal(asked.get("host", "").lower(), asked.get("origin")):
                app = PlainTextResponse(refusal, 403)
        await app(scope, receive, send_with_headers)
