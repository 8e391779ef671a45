"""From a game's command to its first turn."""

from telegram_bot.language.words import DeclinedError
from telegram_bot.party import seating
from telegram_bot.party.room import busy_with
from telegram_bot.party.table import Table, played_in
from telegram_bot.party.visit import Visit
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.storage.tables import GameRow


def open_lobby(visit: Visit, kind: str, typed: str) -> None:
    room = visit.room
    presenter = PRESENTERS[kind]
    defaults = presenter.default_options(played_in(room.store, room.chat.id, kind))
    options = presenter.read_options(typed, visit.words, defaults)
    if table := room.foreground():
        if typed and table.in_lobby and table.row.kind == kind and visit.has_opened(table):
            table.repost = True
            return set_options(visit, table, typed)
        live = room.outbox.live(table.slot)
        visit.point_at = live.message_id if live else None
        raise busy_with(table, visit.words)
    opener = visit.incoming.sender
    row = GameRow(
        chat_id=room.chat.id,
        topic=room.topic,
        kind=kind,
        opener=opener.id if opener else None,
        options=options,
        touched_at=room.now,
    )
    room.store.add(row)
    table = room.table_for(row)
    table.touch()
    if opener:
        seating.seat_person(table, opener, [])
    return None


def set_options(visit: Visit, table: Table, typed: str) -> None:
    _require_lobby(visit, table)
    table.row.options = table.presenter.read_options(typed, visit.words, table.row.options)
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
