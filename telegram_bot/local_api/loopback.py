"""An aiohttp application on 127.0.0.1 that stops at once, even with requests still open."""

import asyncio
from typing import Any, Self

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"


class LoopbackServer:
    def __init__(self, app: web.Application, port: int) -> None:
        self.port = port
        self._tasks: set[asyncio.Task[Any]] = set()
        app.middlewares.insert(0, self._track_request)
        app.on_shutdown.append(self._cancel_tasks)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=1)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._runner.cleanup()

    def cancel_on_exit(self, task: asyncio.Task[Any]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @web.middleware
    async def _track_request(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if task := asyncio.current_task():
            self.cancel_on_exit(task)
        return await handler(request)

    async def _cancel_tasks(self, app: web.Application) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
