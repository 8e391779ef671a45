"""Inline keyboards and links, checked against Telegram's limits."""

import re
from typing import Any

from .errors import bad_request
from .model import Button, User

BUTTONS_IN_A_ROW = 8
BUTTONS_IN_ALL = 100
DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")


def parse_keyboard(markup: Any, bot: User) -> list[list[Button]]:
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    # Telegram drops surplus buttons without a word; a refusal shows the mistake.
    if any(len(row) > BUTTONS_IN_A_ROW for row in rows) or sum(map(len, rows)) > BUTTONS_IN_ALL:
        raise bad_request("reply markup is too long")
    return [[_parse_button(button, bot) for button in row] for row in rows if row]


def is_deep_link(url: str, bot: User) -> bool:
    pattern = rf"(?:https?://)?t\.me/{bot.username}\?start(?:group)?=[A-Za-z0-9_-]{{0,64}}(?:&\S*)?"
    return re.fullmatch(pattern, url) is not None


def _parse_button(fields: Any, bot: User) -> Button:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str) or not fields["text"].strip():
        raise bad_request('can\'t parse inline keyboard button: Field "text" must be a non-empty String')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    if style not in STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if url:
        if not _is_button_url(url, bot):
            raise bad_request("BUTTON_URL_INVALID")
        return Button(fields["text"], url=url, style=style)
    if not data:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if not isinstance(data, str) or len(data.encode()) > DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    return Button(fields["text"], data=data, style=style)


def _is_button_url(url: Any, bot: User) -> bool:
    if not isinstance(url, str):
        return False
    if f"t.me/{bot.username}?start" in url:
        return is_deep_link(url, bot)
    return re.fullmatch(r"(?:https?://|tg://|t\.me/)\S+", url) is not None
