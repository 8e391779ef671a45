"""The chat's commands, whether typed with a slash, said in words or picked from an offer."""

from collections.abc import Callable
from difflib import get_close_matches

from telegram_bot.language.when import ZoneNeededError
from telegram_bot.language.words import DeclinedError
from telegram_bot.party import (
    evening,
    forgetting,
    lobby,
    membership,
    memory,
    packs,
    petitions,
    play,
    preferences,
    schedule,
    seating,
    timezones,
)
from telegram_bot.party.incoming import Kind
from telegram_bot.party.visit import Visit
from telegram_bot.screens import menus
from telegram_bot.screens.plans import game_named
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.storage.tables import Status

_OTHER_SPELLINGS = {"blackout": "blckout", "blackstories": "stories", "lang": "language", "tz": "timezone"}
# These take a game's name, for a chat that has several going.
ABOUT_A_GAME = ("board", "score", "stop", "skip", "pause", "resume", "extend", "undo", "leave")
# These ask "are you sure" themselves.
ASK_FIRST = ("forgetme",)


def typed(visit: Visit) -> None:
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
        run(visit, name, incoming.text)


def run(visit: Visit, name: str, text: str) -> None:
    if name not in _COMMANDS:
        raise DeclinedError("command_unknown")
    if name in ABOUT_A_GAME and text and visit.room.focus_on_kind(game_named(text, visit.words)):
        text = ""
    visit.incoming = visit.incoming.model_copy(update={"command": name, "text": text})
    try:
        _COMMANDS[name](visit)
    except ZoneNeededError:
        timezones.postpone(visit)


def _timezone(visit: Visit) -> None:
    if postponed := timezones.command(visit):
        # It is answered as its sender's own, and its refusal does not take the zone back.
        incoming = visit.incoming.model_copy(update={"kind": Kind.COMMAND, "sender": postponed.sender})
        later = Visit(visit.room, incoming, visit.bot_name, admin=False)
        try:
            run(later, postponed.command, postponed.text)
        except DeclinedError as refusal:
            later.answer(later.words(refusal.key, **refusal.values))


def _begin(visit: Visit) -> None:
    if evening.is_on_a_break(visit.room):
        return evening.go_on(visit)
    return lobby.begin(visit, visit.room.table())


def _stop(visit: Visit) -> None:
    about_the_evening = visit.room.focus is None and evening.is_on_a_break(visit.room)
    return evening.stop(visit) if about_the_evening else petitions.stop(visit)


def _rematch(visit: Visit) -> None:
    lobby.rematch(visit, visit.room.latest(Status.FINISHED) or visit.room.table())


def _rules(visit: Visit) -> None:
    table, named = visit.room.current(), visit.text
    games = (
        [game]
        if (game := game_named(named, visit.words))
        else [table.row.kind]
        if table
        else list(PRESENTERS)
    )
    visit.show(menus.rules_screen(visit.words, games))


def _open(visit: Visit) -> None:
    lobby.open_lobby(visit, visit.incoming.command, visit.text)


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
    "begin": _begin,
    "rematch": _rematch,
    "leave": lambda visit: seating.leave(visit, visit.room.table()),
    "kick": petitions.kick,
    "skip": petitions.skip,
    "stop": _stop,
    "pause": petitions.pause,
    "extend": petitions.extend,
    "resume": play.resume,
    "board": play.board,
    "score": play.score,
    "undo": play.undo,
    "packs": packs.command,
    "language": preferences.language_command,
    "settings": preferences.settings_command,
    "timezone": _timezone,
    "schedule": schedule.command,
    "party": evening.command,
    "stats": memory.stats_command,
    "notify": memory.notify_command,
    "forgetme": forgetting.command,
    **dict.fromkeys(PRESENTERS, _open),
    **{name: _games_own for presenter in PRESENTERS.values() for name in presenter.commands},
}
