"""A group's language and settings. Anyone may change one until an admin has set it."""

from rules.moves import Move, Order
from telegram_bot.language.catalogs import languages
from telegram_bot.language.options import hyphenated, read_options
from telegram_bot.language.words import DeclinedError, Words, fold, words_in
from telegram_bot.party.table import settings_of
from telegram_bot.party.visit import Visit
from telegram_bot.screens import menus
from telegram_bot.screens.presenter import Setting
from telegram_bot.screens.registry import SETTINGS

LANGUAGE = "language"


def language_command(visit: Visit) -> None:
    if not visit.text:
        return visit.show(menus.language_menu(visit.words))
    typed = fold(visit.text)
    code = next((each for each in languages() if typed in _names_of(each)), None)
    if code is None:
        raise DeclinedError("language.unknown", codes=", ".join(languages()))
    return _set_language(visit, code)


def language_button(visit: Visit, code: str, menu: str) -> None:
    if code not in languages() or visit.incoming.message_id is None:
        raise DeclinedError("stale_button")
    changed = code != visit.room.chat.language
    _set_language(visit, code)
    if changed:
        invite_as = visit.bot_name if visit.incoming.private else None
        screen = (
            menus.welcome(visit.words, invite_as)
            if menu == menus.WELCOME
            else menus.language_menu(visit.words)
        )
        visit.room.outbox.edit(visit.incoming.message_id, screen)


def settings_command(visit: Visit) -> None:
    """`/settings` for the menu, or `/settings turn 2m`."""
    if not visit.text:
        return visit.show(menus.settings_menu(visit.words, settings_of(visit.room.chat)))
    named = {spelling: each for each in SETTINGS.values() for spelling in visit.words.spellings(each.name)}
    name, _, value = hyphenated(visit.text, named).partition(" ")
    setting = named.get(name)
    if setting is None:
        raise DeclinedError("settings.usage")
    return _set(visit, setting, _read_value(value, setting, visit.words))


def setting_button(visit: Visit, name: str, value: int) -> None:
    setting, chat = SETTINGS.get(name), visit.room.chat
    if setting is None or value not in setting.steps or visit.incoming.message_id is None:
        raise DeclinedError("stale_button")
    changed = settings_of(chat)[name] != value
    _set(visit, setting, value)
    if changed:
        visit.room.outbox.edit(visit.incoming.message_id, menus.settings_menu(visit.words, settings_of(chat)))


def _names_of(code: str) -> list[str]:
    return [code, *(fold(name.strip()) for name in words_in(code).plain("language.spellings").split(","))]


def _set_language(visit: Visit, code: str) -> None:
    claim(visit, LANGUAGE)
    room = visit.room
    if code != room.chat.language:
        room.chat.language = code
        room.outbox.refresh_command_menu()
        for table in room.open_tables():
            # A picture's message cannot be reworded, so it comes anew, and the board after it.
            table.redraw = table.repost = table.repost_backdrop = True
    visit.answer(visit.words("language.set"))


def _set(visit: Visit, setting: Setting, value: int) -> None:
    claim(visit, setting.name)
    room = visit.room
    room.chat.settings = room.chat.settings | {setting.name: value}
    for table in room.open_tables():
        if table.state and setting in table.presenter.settings:
            table.play(Move.by_host(Order.ADJUST, setting.name, value))
        elif table.state:
            table.limit_shots()
        table.redraw = table.changed
    visit.answer(visit.words("settings.set", setting=menus.setting_label(visit.words, setting, value)))


def claim(visit: Visit, name: str) -> None:
    chat = visit.room.chat
    if visit.is_admin:
        chat.set_by_admin = sorted({*chat.set_by_admin, name})
    elif name in chat.set_by_admin:
        raise DeclinedError("settings.admins_only")


def _read_value(text: str, setting: Setting, words: Words) -> int:
    counted = [] if setting.unit == "switch" else [setting.unit]
    if text.strip() == "0":
        return 0
    found = read_options(text, words, "settings.usage", counted=counted, flags=["on", "off"])
    if len(found) != 1:
        raise DeclinedError("settings.usage")
    if "off" in found:
        return setting.off
    if "on" in found:
        return (
            setting.default
            if setting.default != setting.off
            else next(s for s in setting.steps if s != setting.off)
        )
    if not 0 <= found[setting.unit] <= setting.most:
        most = words.duration(setting.most) if setting.unit == "seconds" else setting.most
        raise DeclinedError("settings.too_much", most=most)
    return found[setting.unit]
