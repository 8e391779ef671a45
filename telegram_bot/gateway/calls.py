"""A parcel as a call of the Bot API. It is plain JSON, as the library's objects would double its cost."""

from typing import Any

from telegram import InputFile, InputMediaPhoto

from telegram_bot.gateway.client import Api
from telegram_bot.gateway.parcels import Call, Parcel, Receipt
from telegram_bot.gateway.studio import Studio
from telegram_bot.language.words import words_in
from telegram_bot.screens.menus import command_menu
from telegram_bot.screens.screen import FINISH_FLAG, LAST_PAGE, Screen

Json = dict[str, Any]
_HTML = "HTML"


async def make_call(bot: Api, studio: Studio, parcel: Parcel) -> Receipt:
    if parcel.call is Call.SET_COMMANDS:
        scope = {"type": "chat", "chat_id": parcel.row.chat_id}
        await bot.call("setMyCommands", {"commands": commands(parcel.language), "scope": scope})
        return Receipt()
    method, fields = await (_send if parcel.call is Call.SEND else _edit)(studio, parcel)
    message = await bot.call(
        method, {"chat_id": parcel.row.chat_id, "reply_markup": _markup(parcel.screen), **fields}
    )
    if not isinstance(message, dict):
        return Receipt()
    file = message.get("voice") or (message.get("photo") or [{}])[-1]
    return Receipt(message["message_id"] if parcel.call is Call.SEND else None, file.get("file_id"))


def commands(language: str) -> list[Json]:
    return [{"command": name, "description": about} for name, about in command_menu(words_in(language))]


async def _edit(studio: Studio, parcel: Parcel) -> tuple[str, Json]:
    which = {"message_id": parcel.edit_of}
    match parcel.call:
        case Call.EDIT_TEXT:
            return "editMessageText", which | _as_text(parcel.screen)
        case Call.EDIT_CAPTION:
            return "editMessageCaption", which | _as_caption(parcel.screen)
        case Call.EDIT_PICTURE:
            media = InputMediaPhoto(await _photo(studio, parcel), _text(parcel.screen), _HTML)
            return "editMessageMedia", {**which, "media": media}
    return "editMessageReplyMarkup", which


async def _send(studio: Studio, parcel: Parcel) -> tuple[str, Json]:
    row, screen = parcel.row, parcel.screen
    place: Json = {
        "message_thread_id": row.topic or None,
        "disable_notification": screen.silent or None,
        "reply_parameters": row.reply_to
        and {"message_id": row.reply_to, "allow_sending_without_reply": True},
    }
    if screen.picture:
        photo = await _photo(studio, parcel)
        return "sendPhoto", place | _as_caption(screen) | {"photo": parcel.file_id or InputFile(photo)}
    if screen.document:
        name, content = await studio.write(screen.document, parcel.language)
        return "sendDocument", place | _as_caption(screen) | {"document": InputFile(content, name)}
    if screen.speech and parcel.file_id:
        return "sendVoice", place | {"voice": parcel.file_id}
    if screen.speech:
        audio, seconds = await studio.speak(screen.speech, parcel.language)
        return "sendVoice", place | {"voice": InputFile(audio, "tamada.ogg"), "duration": round(seconds)}
    return "sendMessage", place | _as_text(screen)


async def _photo(studio: Studio, parcel: Parcel) -> str | bytes:
    assert parcel.screen.picture
    return parcel.file_id or await studio.draw(parcel.screen.picture)


def _as_text(screen: Screen) -> Json:
    return {"text": _text(screen), "parse_mode": _HTML, "link_preview_options": {"is_disabled": True}}


def _as_caption(screen: Screen) -> Json:
    return {"caption": _text(screen), "parse_mode": _HTML}


def _text(screen: Screen) -> str:
    """A name can start with the flag too, and only a game's last message may."""
    is_false_flag = screen.text.startswith(FINISH_FLAG) and screen.page != LAST_PAGE
    return f"· {screen.text}" if is_false_flag else screen.text


def _markup(screen: Screen) -> Json | None:
    rows = [
        [
            {"text": each.text}
            | ({"url": each.url} if each.url else {"callback_data": each.data})
            | ({"style": each.style} if each.style else {})
            for each in row
        ]
        for row in screen.buttons
    ]
    return {"inline_keyboard": rows} if rows else None
