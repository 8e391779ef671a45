"""python-telegram-bot's HTTP, through aiohttp, which takes a fraction of the default client's time."""

import ssl
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from telegram_bot.settings import LOOPBACK

CALL_SECONDS = 15
CONNECT_SECONDS = 5
MOST_CONNECTIONS = 256


class Transport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._is_secure = api_url.startswith("https:")
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(
                    limit=MOST_CONNECTIONS, ssl=_trust() if self._is_secure else True
                ),
                cookie_jar=aiohttp.DummyCookieJar(),
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        uploading = request_data is not None and request_data.contains_files
        timeout = aiohttp.ClientTimeout(total=seconds * (4 if uploading else 1), sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.request(
                method,
                url,
                data=_body(request_data),
                timeout=timeout,
                proxy=_proxy(url),
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Its own text would name the address, and with it the token.
            raise NetworkError(type(error).__name__) from None


def _body(data: RequestData | None) -> Any:
    if data is None:
        return None
    if not data.contains_files:
        # A form, as aiohttp would make it from a dict, but encoded in C.
        encoded = URL.build(query=data.json_parameters).raw_query_string.encode()
        return aiohttp.BytesPayload(encoded, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=mime_type)
    return form


def _proxy(url: str) -> str | None:
    parts = urlsplit(url)
    return _proxy_for(parts.scheme, parts.hostname or "")


@cache
def _proxy_for(scheme: str, host: str) -> str | None:
    """As the environment says. aiohttp's own `trust_env` would read it again for every call."""
    proxies = getproxies()
    return None if host in LOOPBACK or proxy_bypass(host) else proxies.get(scheme) or proxies.get("all")


@cache
def _trust() -> ssl.SSLContext:
    """Some systems' Python comes with no certificates, so certifi's are added."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
