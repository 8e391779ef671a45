"""`tamada doctor`: one line for each check, with what to do about a fault."""

import asyncio
from argparse import Namespace
from collections.abc import Callable

from telegram.error import TelegramError

from telegram_bot.errors import OperatorError
from telegram_bot.gateway import client
from telegram_bot.logs import set_up_logging
from telegram_bot.settings import Settings, read_settings
from telegram_bot.storage.database import Database
from telegram_bot.storage.migrations import check_usable


def main(_: Namespace) -> int:
    set_up_logging()
    settings, faults = read_settings(), 0
    checks: dict[str, Callable[[Settings], list[str]]] = {
        "Database": _database,
        "Telegram": lambda settings: asyncio.run(_telegram(settings)),
    }
    for name, check in checks.items():
        try:
            print("\n".join(f"ok     {line}" for line in check(settings)))
        except OperatorError as error:
            print(f"FAULT  {name}: {error}")
            faults += 1
    return 1 if faults else 0


def _database(settings: Settings) -> list[str]:
    database = Database(settings.database_url)
    try:
        check_usable(database)
    finally:
        database.close()
    return [f"Database: {database.name} can be written."]


async def _telegram(settings: Settings) -> list[str]:
    bot = client.make_bot(settings)
    try:
        await bot.initialize()
        webhook = await bot.get_webhook_info()
    except TelegramError as error:
        raise client.explain(error, settings) from None
    finally:
        await bot.shutdown()
    if not bot.can_join_groups:
        raise OperatorError(f"@{bot.username} may not join groups. Send /setjoingroups to @BotFather.")
    return [
        f"Token: Telegram knows it as @{bot.username}.",
        "Privacy mode: off. The bot sees all messages, and need not; /setprivacy at @BotFather turns it on."
        if bot.can_read_all_group_messages
        else "Privacy mode: on. The bot sees only commands and replies to it, which is all that it needs.",
        *(["Webhook: one is set, and `tamada run` will remove it."] if webhook.url else []),
    ]
