"""Keeps other sites out: only a page that this server gave out may talk to it."""

from aiohttp import web
from aiohttp.typedefs import Handler

LOOPBACK = "127.0.0.1"
_OWN_NAMES = (LOOPBACK, "localhost")
_HTTP_PORT = 80  # browsers leave it out of Host and Origin

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A foreign Host is another site's name pointed at loopback; a foreign Origin is another site's script."""
    port = request.get_extra_info("sockname", (LOOPBACK, 0))[1]
    own_hosts = [name if port == _HTTP_PORT else f"{name}:{port}" for name in _OWN_NAMES]
    host = request.headers.get("Host", "").lower()
    if host not in own_hosts:
        raise web.HTTPForbidden(text=f"Refused: foreign Host. Open http://{own_hosts[0]}/")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="Refused: foreign Origin. Only the unit's own page may use it.")
    return await handler(request)


async def add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
