"""What every HTTP response goes through: strict headers, its language, and errors in one form."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from homegame.language import in_language
from homegame.server.address import is_loopback
from homegame.server.faults import explain
from homegame.server.readers import READER, language_of

_STATUS = {
    "malformed": 400, "forbidden": 403, "no-table": 404, "not-found": 404, "too-large": 413,
    "fault": 500, "busy": 503,
}  # fmt: skip
_POLICY = (
    "default-src 'none'; script-src 'self'{nonce}; style-src 'self'; "
    "img-src 'self' data: blob:; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "media-src blob:; connect-src 'self'"
)
_ON_EVERYTHING = [(b"x-content-type-options", b"nosniff")]
_ON_ALL_BUT_PUBLIC_FILES = [
    (b"referrer-policy", b"no-referrer"),  # A table's link is a secret of the group.
    (b"x-robots-tag", b"noindex"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def from_another_device(connection: HTTPConnection) -> bool:
    """A computer that calls one of its own addresses does so from that address."""
    address, (own, _) = address_of(connection), connection.scope["server"]
    return address != own and not is_loopback(address.removeprefix("::ffff:"))


def host_of(connection: HTTPConnection) -> str | None:
    """The name and port by which the browser reached us, if they are no more than that."""
    host = connection.headers.get("host", "")
    return host if re.fullmatch(r"([\w.-]{1,253}|\[[\da-f:]+\])(:\d{1,5})?", host, re.A) else None


def refuse(error: Exception) -> JSONResponse:
    refusal = explain(error)
    return JSONResponse(in_language(refusal, READER.get()), _STATUS.get(refusal["code"], 400))


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # Older Safaris do not count a socket to the page's own host as 'self'.
        host = host_of(HTTPConnection(scope))
        policy = f"{_POLICY} ws://{host} wss://{host}" if host and "[" not in host else _POLICY

        begun = False

        async def send_guarded(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                headers = [*message["headers"], *_ON_EVERYTHING]
                if "public_file" not in scope:
                    headers += _ON_ALL_BUT_PUBLIC_FILES
                # The page's loader has a nonce. A copy that still holds keeps its own policy.
                nonce = f" 'nonce-{scope['nonce']}'" if "nonce" in scope else ""
                filled = policy.format(nonce=nonce)
                given = {name for name, _ in headers}
                if message["status"] != 304 and b"content-security-policy" not in given:
                    headers.append((b"content-security-policy", filled.encode()))
                if b"cache-control" not in given:
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        try:
            READER.set(await language_of(HTTPConnection(scope).headers.get("x-homegame-language")))
            await self._app(scope, receive, send_guarded)
        except Exception as error:
            refusal = refuse(error)
            if not begun:  # Otherwise the connection is cut, so that no part passes for the whole.
                await refusal(scope, receive, send_guarded)
