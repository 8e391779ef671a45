"""Keeps other sites in the same browser from reading or driving the playground."""

import hmac

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

SECRET_HEADER = "X-Playground-Secret"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}


def only_for_own_page(secret: str) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A foreign name that resolves to 127.0.0.1 would count as its own origin and could read the secret.
        if request.headers.get("Host") not in _own_hosts(request):
            raise web.HTTPForbidden(text="Open the playground at the address that it printed.")
        if _is_from_another_site(request):
            raise web.HTTPForbidden(text="Other sites may not use the playground.")
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if request.path.startswith("/api/") and not hmac.compare_digest(offered, secret.encode()):
            raise web.HTTPUnauthorized(text="This page is from an earlier run. Reload it.")
        return await handler(request)

    return check


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def _own_hosts(request: web.Request) -> set[str]:
    _, port = request.get_extra_info("sockname", ("", 0))
    return {name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")}


def _is_from_another_site(request: web.Request) -> bool:
    headers, own_origin = request.headers, f"http://{request.host}"
    if headers.get("Origin", own_origin) != own_origin:
        return True
    follows_a_link = request.path == "/" and headers.get("Sec-Fetch-Dest") == "document"
    return headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not follows_a_link
