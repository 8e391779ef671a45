"""Posts waiting updates to the bot's webhook until it takes them."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from .loopback import HOST
from .model import Json
from .updates import UpdateQueue

_RETRY_SECONDS = 0.1
_ANSWER_SECONDS = 5


def is_deliverable(url: str) -> bool:
    """Any other webhook can be set, but this server never calls out."""
    parts = urlsplit(url)
    return parts.scheme == "http" and parts.hostname == HOST


async def post_updates(updates: UpdateQueue) -> None:
    """Like Telegram, it posts to several chats at once, and each chat's updates in order."""
    posting: dict[int | None, asyncio.Task[None]] = {}

    def make_way(chat: int | None, _: object) -> None:
        del posting[chat]
        updates.news.set()

    timeout = aiohttp.ClientTimeout(_ANSWER_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as session, asyncio.TaskGroup() as tasks:
        while await updates.news.wait():
            updates.news.clear()
            for update in updates.pending() if is_deliverable(updates.webhook_url) else ():
                if (chat := _chat_of(update)) not in posting:
                    posting[chat] = task = tasks.create_task(_post(session, updates, update))
                    task.add_done_callback(partial(make_way, chat))


async def _post(session: aiohttp.ClientSession, updates: UpdateQueue, update: Json) -> None:
    headers = {"X-Telegram-Bot-Api-Secret-Token": updates.webhook_secret} if updates.webhook_secret else {}
    url = updates.balance(updates.webhook_url)
    try:
        async with session.post(url, json=update, headers=headers, allow_redirects=False) as response:
            if response.status == 200:
                return updates.confirm_one(update)
            updates.webhook_error = f"Wrong response from the webhook: {response.status} {response.reason}"
    except (aiohttp.ClientError, TimeoutError):
        updates.webhook_error = "Connection refused"
    return await asyncio.sleep(_RETRY_SECONDS)


def _chat_of(update: Json) -> int | None:
    payload: Any = next((each for each in update.values() if isinstance(each, dict)), {})
    chat = payload.get("message", payload).get("chat")
    return chat.get("id") if isinstance(chat, dict) else None
