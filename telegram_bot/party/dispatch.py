"""Takes one update to the code that handles it. A refusal is answered and changes nothing."""

from collections.abc import Callable
from difflib import get_close_matches

from rules.moves import RefusedError
from telegram_bot.language.words import DeclinedError
from telegram_bot.party import (
    burial,
    lobby,
    membership,
    packs,
    petitions,
    play,
    preferences,
    seating,
    secrecy,
)
from telegram_bot.party.incoming import Incoming, Kind
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.party.visit import TapAnswer, Visit
from telegram_bot.screens import menus
from telegram_bot.screens.presses import NO_GAME, NO_STEP, HostVerb, Press
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Status

_OTHER_SPELLINGS = {"blackout": "blckout", "blackstories": "stories", "lang": "language"}


def handle(
    store: Store, incoming: Incoming, now: float, bot_name: str, admin: bool | None = None
) -> TapAnswer:
    """Raises `AdminUnknownError` if it needs `admin`."""
    if incoming.kind is Kind.MIGRATED:
        assert incoming.about
        membership.migrate(store, incoming.chat_id, incoming.about, now)
        return TapAnswer()
    language = incoming.sender.language if incoming.sender else None
    room = Room(store, incoming.chat_id, incoming.topic, now, language)
    visit = Visit(room, incoming, bot_name, admin)
    if incoming.kind in (Kind.COMMAND, Kind.TEXT, Kind.VOICE, Kind.FILE, Kind.CHATTER):
        # A message that reaches the bot shows that it is in the chat.
        room.chat.has_bot = True
        burial.notice(room, incoming)
    try:
        with store.savepoint():
            _HANDLERS[incoming.kind](visit)
    except (DeclinedError, RefusedError) as refusal:
        room.forget_changes()
        visit.link = None
        declined = (
            refusal if isinstance(refusal, DeclinedError) else DeclinedError(f"refused.{refusal.reason}")
        )
        visit.answer(visit.words(declined.key, **declined.values))
    room.publish()
    return TapAnswer(visit.toast, visit.link)


def apologise(store: Store, incoming: Incoming, now: float) -> TapAnswer:
    """For an update that raised, and was set aside."""
    visit = Visit(Room(store, incoming.chat_id, incoming.topic, now), incoming, "", admin=False)
    if incoming.kind in (Kind.COMMAND, Kind.TAP, Kind.TEXT):
        visit.answer(visit.words("went_wrong"))
    return TapAnswer(visit.toast)


def _command(visit: Visit) -> None:
    incoming = visit.incoming
    name = _OTHER_SPELLINGS.get(incoming.command, incoming.command)
    if name not in _COMMANDS:
        if near := get_close_matches(name, _COMMANDS, 1, 0.8):
            raise DeclinedError("command_near", command=near[0])
        # A bare command may be another bot's.
        if incoming.addressed:
            raise DeclinedError("command_unknown")
    elif incoming.sender is None and not incoming.anonymous_admin:
        raise DeclinedError("not_a_person")
    else:
        _COMMANDS[name](visit)


def _tap(visit: Visit) -> None:
    press = Press.read(visit.text)
    if press and press.game == NO_GAME and press.step == NO_STEP:
        return _chat_button(visit, press)
    table = visit.room.table_by_id(press.game) if press else None
    if press is None or table is None:
        raise DeclinedError("stale_button")
    visit.table = table
    return _table_button(visit, table, press) if press.step == NO_STEP else play.press(visit, table, press)


def _chat_button(visit: Visit, press: Press) -> None:
    match press.action.verb, press.action.args:
        case HostVerb.OPEN, (str(kind),) if kind in PRESENTERS:
            lobby.open_lobby(visit, kind, "")
        case HostVerb.LANGUAGE, (str(code), str(menu)):
            preferences.language_button(visit, code, menu)
        case HostVerb.SETTING, (str(name), int(value)):
            preferences.setting_button(visit, name, value)
        case _:
            raise DeclinedError("stale_button")


def _table_button(visit: Visit, table: Table, press: Press) -> None:
    if table.row.status in (Status.FINISHED, Status.CLOSED):
        raise DeclinedError("refused.game_over")
    if table.chat is not visit.room.chat:
        raise DeclinedError("stale_button")
    match press.action.verb, press.action.args:
        case HostVerb.JOIN, traits if table.row.foreground:
            seating.join_by_button(visit, table, [str(trait) for trait in traits])
        case HostVerb.OPTIONS, (str(typed),):
            lobby.set_options(visit, table, typed)
        case HostVerb.BEGIN, ():
            lobby.begin(visit, table)
        case HostVerb.RESUME, ():
            play.resume(visit, table)
        case HostVerb.SCORE, ():
            play.score(visit, table)
        case HostVerb.PRIVATE, ():
            secrecy.link_to_private_chat(visit)
        case HostVerb.KICK, (int(key),):
            petitions.kick_seat(visit, table, key)
        case HostVerb.SECOND, (int(petition),):
            petitions.second(visit, table, petition)
        case _:
            raise DeclinedError("stale_button")


def _rules(visit: Visit) -> None:
    table, named = visit.room.foreground(), visit.text.lower()
    named = _OTHER_SPELLINGS.get(named, named)
    games = [named] if named in PRESENTERS else [table.row.kind] if table else list(PRESENTERS)
    visit.show(menus.rules_screen(visit.words, games))


def _open(visit: Visit) -> None:
    name = visit.incoming.command
    lobby.open_lobby(visit, _OTHER_SPELLINGS.get(name, name), visit.text)


def _games_own(visit: Visit) -> None:
    name = visit.incoming.command
    presenter = next(each for each in PRESENTERS.values() if name in each.commands)
    visit.show(presenter.commands[name](visit.text, visit.words))


_COMMANDS: dict[str, Callable[[Visit], None]] = {
    "start": membership.welcome,
    "help": lambda visit: visit.show(menus.help_screen(visit.words)),
    "play": lambda visit: visit.show(menus.game_menu(visit.words)),
    "rules": _rules,
    "join": lambda visit: seating.join_by_command(visit, visit.room.table()),
    "begin": lambda visit: lobby.begin(visit, visit.room.table()),
    "leave": lambda visit: seating.leave(visit, visit.room.table()),
    "kick": petitions.kick,
    "skip": petitions.skip,
    "stop": petitions.stop,
    "pause": petitions.pause,
    "extend": petitions.extend,
    "resume": play.resume,
    "board": play.board,
    "score": play.score,
    "undo": play.undo,
    "language": preferences.language_command,
    "settings": preferences.settings_command,
    **dict.fromkeys(PRESENTERS, _open),
    **{name: _games_own for presenter in PRESENTERS.values() for name in presenter.commands},
}
_HANDLERS: dict[Kind, Callable[[Visit], None]] = {
    Kind.COMMAND: _command,
    Kind.TAP: _tap,
    Kind.TEXT: play.hear,
    Kind.VOICE: play.hear,
    Kind.FILE: packs.receive,
    Kind.CHATTER: lambda visit: None,
    Kind.BOT_ADDED: membership.bot_added,
    Kind.BOT_REMOVED: lambda visit: membership.shut_out(visit.room),
    Kind.MEMBER_LEFT: lambda visit: membership.member_left(visit.room, visit.incoming.about or 0),
}
