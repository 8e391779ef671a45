"""`tamada doctor`: one line for each check, with what to do about a fault."""

import asyncio
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from telegram import WebhookInfo
from telegram.error import TelegramError

from telegram_bot.errors import OperatorError
from telegram_bot.gateway import client
from telegram_bot.language.catalogs import languages
from telegram_bot.logs import set_up_logging
from telegram_bot.settings import Settings, read_settings
from telegram_bot.storage.database import Database
from telegram_bot.storage.migrations import check_usable
from telegram_bot.voice import Ears, Mouth, State, default_cache_folder
from telegram_bot.voice.machine import installed
from telegram_bot.voice.models import CONVERTED_WEIGHTS, locate

OK, ADVICE = "ok", "advice"
Findings = list[tuple[str, str]]
_INSTALL_VOICE = 'Install the `voice` extra with: pip install ".[voice]"'


def main(_: Namespace) -> int:
    set_up_logging()
    settings, faults = read_settings(), 0
    checks: dict[str, Callable[[Settings], Findings]] = {
        "Database": _database,
        "Hearing": _hearing,
        "Speaking": _speaking,
        "Telegram": lambda settings: asyncio.run(_telegram(settings)),
    }
    for name, check in checks.items():
        try:
            findings = check(settings)
        except OperatorError as error:
            findings, faults = [("FAULT", f"{name}: {error}")], faults + 1
        for verdict, line in findings:
            print(f"{verdict:6} {line}", flush=True)
    return 1 if faults else 0


def _database(settings: Settings) -> Findings:
    with closing(Database(settings.database_url)) as database:
        check_usable(database)
    return [(OK, f"Database: {database.name} can be written.")]


def _hearing(settings: Settings) -> Findings:
    """It neither loads nor downloads the model."""
    model, cache = settings.voice_model, default_cache_folder()
    state = Ears(model, cache).state
    if state is State.OFF:
        return [(OK, "Hearing: switched off by TAMADA_VOICE_MODEL=off.")]
    if state is State.NOT_INSTALLED:
        return [
            (ADVICE, f"Hearing: voice notes are not understood; buttons and typing are. {_INSTALL_VOICE}")
        ]
    try:
        _, folder = locate(model, cache)
    except (OperatorError, OSError) as error:
        raise OperatorError(f"TAMADA_VOICE_MODEL is wrong: {error}.") from None
    if (folder / CONVERTED_WEIGHTS).is_file():
        return [(OK, f"Hearing: the model {model} is in {folder}.")]
    return [
        (ADVICE, f"Hearing: the model {model} is not in {folder} yet. `tamada run` fetches it as it serves.")
    ]


def _speaking(settings: Settings) -> Findings:
    mouth = Mouth(settings.piper_voices, default_cache_folder())
    if mute := [language for language in languages() if not mouth.can_speak(language)]:
        return [(ADVICE, f"Speaking: there is no voice for {', '.join(mute)}. {_INSTALL_VOICE}")]
    engine = (
        "Piper, which fetches a voice when it is first needed"
        if installed("piper")
        else "espeak-ng. The `piper` extra has more natural ones"
    )
    return [(OK, f"Speaking: voices for {', '.join(languages())} by {engine}.")]


async def _telegram(settings: Settings) -> Findings:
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
    privacy = (
        "off. The bot sees all messages, and need not; /setprivacy at @BotFather turns it on."
        if bot.can_read_all_group_messages
        else "on. The bot sees only commands and replies to it, which is all that it needs."
    )
    return [
        (OK, f"Token: Telegram knows it as @{bot.username}."),
        (OK, f"Privacy mode: {privacy}"),
        *_webhook(webhook),
    ]


def _webhook(webhook: WebhookInfo) -> Findings:
    if not webhook.url:
        return []
    if webhook.pending_update_count and webhook.last_error_message:
        waiting = f"{webhook.pending_update_count} updates wait ({webhook.last_error_message})"
        return [(ADVICE, f"Webhook: {waiting}. Check that the bot runs, and the proxy before it.")]
    return [(OK, "Webhook: one is set. `tamada run` with no webhook removes it.")]
