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
from telegram_bot.party.incoming import Incoming, Kind
from telegram_bot.party.room import Room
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
Handler = Callable[[Visit], None]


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
    if name in ABOUT_A_GAME and (kind := game_named(text, visit.words)):
        if not visit.room.focus_on_kind(kind):
            raise DeclinedError("no_such_game", game=visit.words(f"{kind}.title"))
        text = ""
    visit.incoming = visit.incoming.model_copy(update={"command": name, "text": text})
    try:
        _COMMANDS[name](visit)
    except ZoneNeededError:
        timezones.postpone(visit)


def is_about_the_break(visit: Visit) -> bool:
    focused = visit.room.focused()
    return (focused is None or focused.is_over) and evening.is_on_a_break(visit.room)


def _or_in_a_break(usual: Handler, in_a_break: Handler) -> Handler:
    return lambda visit: (in_a_break if is_about_the_break(visit) else usual)(visit)


def _timezone(visit: Visit) -> None:
    """Commands that have waited for it are answered as their senders' own. A refusal leaves the zone set."""
    here = visit.room
    for postponed in timezones.command(visit):
        room = (
            here
            if postponed.topic == here.topic
            else Room(here.store, here.chat.id, postponed.topic, here.now)
        )
        incoming = Incoming(
            kind=Kind.COMMAND, chat_id=here.chat.id, topic=room.topic, sender=postponed.sender
        )
        later = Visit(room, incoming, visit.bot_name, admin=False)
        try:
            run(later, postponed.command, postponed.text)
        except DeclinedError as refusal:
            later.answer(later.words(refusal.key, **refusal.values))
        room.publish()


def _join(visit: Visit) -> None:
    room = visit.room
    kind, front = game_named(visit.text, visit.words), room.foreground()
    # In its own lobby, a game's name may be a role.
    if kind and not (front and front.row.kind == kind) and room.focus_on_kind(kind):
        visit.incoming = visit.incoming.model_copy(update={"text": ""})
    if appointment := schedule.replied_to(room) or (None if room.current() else schedule.next_one(room)):
        return schedule.sign(visit, appointment, True)
    return seating.join_by_command(visit, room.table())


def _leave(visit: Visit) -> None:
    if appointment := schedule.replied_to(visit.room):
        return schedule.sign(visit, appointment, False)
    return seating.leave(visit, visit.room.table())


def _rematch(visit: Visit) -> None:
    lobby.rematch(visit, visit.room.latest(Status.FINISHED) or visit.room.table())


def _rules(visit: Visit) -> None:
    room, named = visit.room, game_named(visit.text, visit.words)
    table = room.focused() or room.foreground()
    games = [each.row.kind for each in ([table] if table else room.tables_here())]
    visit.show(menus.rules_screen(visit.words, [named] if named else games or list(PRESENTERS)))


def _open(visit: Visit) -> None:
    lobby.open_lobby(visit, visit.incoming.command, visit.text)


def _games_own(visit: Visit) -> None:
    name = visit.incoming.command
    presenter = next(each for each in PRESENTERS.values() if name in each.commands)
    visit.show(presenter.commands[name](visit.text, visit.words))


_COMMANDS: dict[str, Handler] = {
    "start": membership.welcome,
    "help": lambda visit: visit.show(menus.help_screen(visit.words)),
    "play": lambda visit: visit.show(menus.game_menu(visit.words)),
    "rules": _rules,
    "join": _or_in_a_break(_join, evening.join),
    "begin": _or_in_a_break(lambda visit: lobby.begin(visit, visit.room.table()), evening.go_on),
    "rematch": _rematch,
    "leave": _or_in_a_break(_leave, evening.leave),
    "kick": petitions.kick,
    "skip": _or_in_a_break(petitions.skip, evening.leave_out),
    "stop": _or_in_a_break(petitions.stop, evening.stop),
    "pause": petitions.pause,
    "extend": petitions.extend,
    "resume": play.resume,
    "board": _or_in_a_break(play.board, evening.command),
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
