"""Carries the outbox to Telegram, one call at a time in each chat."""

import logging
from collections import OrderedDict
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import (
    BotCommand,
    BotCommandScopeChat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from telegram_bot.gateway import parcels, setbacks
from telegram_bot.gateway.client import Api
from telegram_bot.gateway.lanes import AT_ONCE
from telegram_bot.gateway.pacer import Pacer
from telegram_bot.gateway.parcels import Call, Crowded, Dispatcher, Parcel, Receipt
from telegram_bot.gateway.studio import NotMadeError, Studio
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.language.catalogs import FALLBACK, languages
from telegram_bot.language.words import words_in
from telegram_bot.screens.menus import command_menu
from telegram_bot.screens.screen import FINISH_FLAG, LAST_PAGE, Screen
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import OutboxRow

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_OUTCOMES: dict[type, str] = {
    Receipt: "delivered",
    RetryAfter: "too_fast",
    BadRequest: "refused",
    Forbidden: "refused",
}
log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, bot: Api, transactions: Transactions, pacer: Pacer, studio: Studio, wake: Callable[[int], None]
    ) -> None:
        self._bot, self._transactions, self._studio, self._wake = bot, transactions, studio, wake
        self._dispatcher = Dispatcher(pacer, bot.id, transactions.database.copy)
        # The chats that wait for the shared budget, in order. Only the first keeps asking the database.
        self._line: OrderedDict[int, None] = OrderedDict()
        self.closing = False

    async def step(self, chat_id: int) -> float | None:
        """Recording one call and claiming the next share a transaction."""
        if self._line and not self._is_first(chat_id):
            self._line.setdefault(chat_id)
            return None
        try:
            following = await self._transactions.run(partial(self._claim, chat_id))
        except Exception:
            self._leave_line(chat_id)
            raise
        if not isinstance(following, Crowded):
            self._leave_line(chat_id)
        while isinstance(following, Parcel):
            following = await self._carry(following)
        if isinstance(following, Crowded):
            self._line.setdefault(chat_id)
            return following.until if self._is_first(chat_id) else None
        return following

    def _is_first(self, chat_id: int) -> bool:
        return next(iter(self._line), None) == chat_id

    def _leave_line(self, chat_id: int) -> None:
        if self._is_first(chat_id):
            del self._line[chat_id]
            if self._line:
                self._wake(next(iter(self._line)))

    async def _carry(self, parcel: Parcel) -> Parcel | Crowded | float | None:
        outcome: Receipt | Exception
        try:
            outcome = await self._call(parcel)
        except (TelegramError, NotMadeError) as error:
            outcome = error
        except Exception:
            log.exception("A call to chat %s could not be made", parcel.row.chat_id)
            outcome = NotMadeError()
        self._transactions.tally.calls[_OUTCOMES.get(type(outcome), "failed")] += 1
        try:
            return await self._transactions.run_patiently(partial(self._record, parcel, outcome))
        except Exception:
            # Left in the outbox, it would be sent again and again.
            log.exception("A message to chat %s was set aside", parcel.row.chat_id)
            await self._transactions.run(lambda store, _: store.delete_all(OutboxRow, id=parcel.row.id))
            return AT_ONCE

    def _claim(self, chat_id: int, store: Store, now: float) -> Parcel | Crowded | float | None:
        rush = len(self._line) > self._dispatcher.pacer.global_rate
        return None if self.closing else self._dispatcher.claim(store, chat_id, now, rush)

    def _record(
        self, parcel: Parcel, outcome: Receipt | Exception, store: Store, now: float
    ) -> Parcel | Crowded | float | None:
        parcels.count_call(store, parcel, now)
        if self._dispatcher.holds(store, parcel):
            if isinstance(outcome, Receipt):
                parcels.delivered(store, parcel, outcome, now)
            else:
                setbacks.recover(store, parcel, outcome, now)
        return Crowded(now) if self._line else self._claim(parcel.row.chat_id, store, now)

    async def set_command_menus(self) -> None:
        """For chats that have no menu of their own yet; it follows each person's app."""
        try:
            for language in languages():
                code = None if language == FALLBACK else language
                await self._bot.set_my_commands(_commands(language), language_code=code)
        except TelegramError as error:
            log.warning("The command menus could not be set: %s", error.message)

    async def _call(self, parcel: Parcel) -> Receipt:
        bot, chat, message_id, screen = self._bot, parcel.row.chat_id, parcel.edit_of, parcel.screen
        text, markup = _text(screen), _markup(screen)
        match parcel.call:
            case Call.SET_COMMANDS:
                await bot.set_my_commands(_commands(parcel.language), BotCommandScopeChat(chat))
            case Call.EDIT_BUTTONS:
                await bot.edit_message_reply_markup(chat, message_id, reply_markup=markup)
            case Call.EDIT_TEXT:
                await bot.edit_message_text(
                    text,
                    chat,
                    message_id,
                    parse_mode=ParseMode.HTML,
                    reply_markup=markup,
                    link_preview_options=_NO_PREVIEW,
                )
            case Call.EDIT_CAPTION:
                await bot.edit_message_caption(
                    chat, message_id, caption=text, parse_mode=ParseMode.HTML, reply_markup=markup
                )
            case Call.EDIT_PICTURE:
                media = InputMediaPhoto(await self._photo(parcel), text, ParseMode.HTML)
                return Receipt(
                    file_id=_file_id(
                        await bot.edit_message_media(media, chat, message_id, reply_markup=markup)
                    )
                )
            case Call.SEND:
                message = await self._send(parcel)
                return Receipt(message.message_id, _file_id(message))
        return Receipt()

    async def _send(self, parcel: Parcel) -> Message:
        row, screen = parcel.row, parcel.screen
        common: dict[str, Any] = {
            "message_thread_id": row.topic or None,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(screen),
            "disable_notification": screen.silent or None,
            "reply_parameters": row.reply_to
            and ReplyParameters(row.reply_to, allow_sending_without_reply=True),
        }
        if screen.picture:
            return await self._bot.send_photo(row.chat_id, await self._photo(parcel), _text(screen), **common)
        if screen.document:
            name, content = await self._studio.write(screen.document, parcel.language)
            return await self._bot.send_document(row.chat_id, content, _text(screen), filename=name, **common)
        if screen.speech and parcel.file_id:
            return await self._bot.send_voice(row.chat_id, parcel.file_id, **common)
        if screen.speech:
            audio, seconds = await self._studio.speak(screen.speech, parcel.language)
            length = timedelta(seconds=round(seconds))
            return await self._bot.send_voice(row.chat_id, audio, length, filename="tamada.ogg", **common)
        return await self._bot.send_message(
            row.chat_id, _text(screen), link_preview_options=_NO_PREVIEW, **common
        )

    async def _photo(self, parcel: Parcel) -> str | bytes:
        assert parcel.screen.picture
        return parcel.file_id or await self._studio.draw(parcel.screen.picture)


def _file_id(message: Message | bool) -> str | None:
    file = (message.voice or next(reversed(message.photo), None)) if isinstance(message, Message) else None
    return file.file_id if file else None


def _text(screen: Screen) -> str:
    """A name can start with the flag too, and only a game's last message may."""
    return (
        f"· {screen.text}"
        if screen.text.startswith(FINISH_FLAG) and screen.page != LAST_PAGE
        else screen.text
    )


def _markup(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [
            InlineKeyboardButton(each.text, callback_data=each.data, url=each.url, style=each.style)
            for each in row
        ]
        for row in screen.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _commands(language: str) -> list[BotCommand]:
    return [BotCommand(name, description) for name, description in command_menu(words_in(language))]
