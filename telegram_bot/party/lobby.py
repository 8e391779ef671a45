"""From a game's command to its first turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from telegram_bot.language import when
from telegram_bot.language.words import DeclinedError, words_in
from telegram_bot.party import memory, seating
from telegram_bot.party.room import Room, busy_with
from telegram_bot.party.table import Table, played_in
from telegram_bot.party.visit import Visit
from telegram_bot.screens.plans import Item
from telegram_bot.screens.presenter import Options
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.tables import GameRow, Status


@dataclass(frozen=True)
class Wish:
    """A game as it is to be opened."""

    kind: str
    options: Options
    rhythm: when.Repeat | None = None


def read_wish(room: Room, item: Item, current: Options | None = None) -> Wish:
    """Raises `DeclinedError`, or `ZoneNeededError` for rounds at a local hour."""
    presenter, words = PRESENTERS[item.kind], words_in(item.language)
    rhythm, typed = when.read_rhythm(item.typed, words) if presenter.can_be_slow else (None, item.typed)
    if current is None:
        current = presenter.default_options(played_in(room.store, room.chat.id, item.kind))
    options = presenter.read_options(typed, words, current)
    if rhythm and rhythm.needs_zone and room.chat.timezone is None:
        raise when.ZoneNeededError
    return Wish(item.kind, options, rhythm)


def open_lobby(visit: Visit, kind: str, typed: str) -> None:
    room = visit.room
    wish = read_wish(room, Item(kind=kind, typed=typed, language=visit.words.language))
    table = room.foreground()
    if table and typed and table.in_lobby and table.row.kind == kind and visit.has_opened(table):
        table.repost = True
        return set_options(visit, table, typed)
    require_room(visit, wish)
    opener = visit.incoming.sender
    open_table(room, wish, [seating.seat_of(opener)] if opener else [])
    return None


def rematch(visit: Visit, finished: Table) -> None:
    """The same game with the same people. Whoever taps opens it, and has a seat."""
    room, row = visit.room, finished.row
    if finished.is_open:
        raise busy_with(finished, visit.words)
    if row.status != Status.FINISHED or finished.chat is not room.chat:
        raise DeclinedError("stale_button")
    options = finished.presenter.rematch_options(row.options, played_in(room.store, row.chat_id, row.kind))
    wish, guests = Wish(row.kind, options, finished.rhythm), seating.still_here(finished)
    require_room(visit, wish)
    own = [seat for seat in guests if seat.user == visit.person.id] or [seating.seat_of(visit.person)]
    open_table(room, wish, [*own, *(seat for seat in guests if seat not in own)])


def in_the_way(room: Room, wish: Wish) -> Table | None:
    """The foreground game; for a slow one also another slow game of its kind."""
    return room.foreground() or (_slow_twin(room, wish) if wish.rhythm else None)


def _slow_twin(room: Room, wish: Wish) -> Table | None:
    return next(
        (each for each in room.tables_here() if each.row.kind == wish.kind and not each.in_lobby), None
    )


def require_room(visit: Visit, wish: Wish) -> None:
    if table := in_the_way(visit.room, wish):
        live = visit.room.outbox.live(table.slot)
        visit.point_at = live.message_id if live else None
        raise busy_with(table, visit.words)


def open_table(room: Room, wish: Wish, guests: Sequence[Seat]) -> Table:
    """The first of the guests has opened it."""
    row = GameRow(
        chat_id=room.chat.id,
        topic=room.topic,
        kind=wish.kind,
        opener=None,
        options=wish.options,
        rhythm=wish.rhythm.model_dump(mode="json") if wish.rhythm else None,
        touched_at=room.now,
    )
    table = room.table_for(room.store.add(row))
    table.touch()
    seating.seat_again(table, guests)
    memory.ping(room, wish.kind, {seat.user for seat in guests})
    return table


def set_options(visit: Visit, table: Table, typed: str) -> None:
    _require_lobby(visit, table)
    item = Item(kind=table.row.kind, typed=typed, language=visit.words.language)
    wish = read_wish(visit.room, item, table.row.options)
    table.row.options = wish.options
    if wish.rhythm:
        if slow := _slow_twin(visit.room, wish):
            raise busy_with(slow, visit.words)
        table.row.rhythm = wish.rhythm.model_dump(mode="json")
    table.touch()


def begin(visit: Visit, table: Table) -> None:
    _require_lobby(visit, table)
    if (missing := table.game.min_seats - len(table.seats)) > 0:
        raise DeclinedError("lobby.too_few", missing=visit.words.count("lobby.missing", missing))
    table.touch()
    table.begin()


def _require_lobby(visit: Visit, table: Table) -> None:
    if not table.in_lobby:
        raise DeclinedError("already_begun")
    visit.require_player(table)
