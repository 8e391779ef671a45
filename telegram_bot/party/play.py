"""What players do to a running game: moves, undo, and a look at the board."""

from rules.moves import Action, Move, Order, Reason, RefusedError
from telegram_bot.language.words import DeclinedError
from telegram_bot.party import secrecy
from telegram_bot.party.publishing import stage_of
from telegram_bot.party.table import PRIVATE, PUBLIC, Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens.presses import MENU, Press
from telegram_bot.screens.screen import Screen
from telegram_bot.storage.tables import Status


def press(visit: Visit, table: Table, press: Press) -> None:
    if table.state is None or press.step != table.state.step:
        raise DeclinedError("refused.game_over" if table.row.status == Status.FINISHED else "stale_button")
    if press.action.verb == MENU:
        return _open_menu(visit, table, press.action)
    # Words cannot come from a button.
    if press.action == table.presenter.free_text("", table.view()):
        raise DeclinedError("stale_button")
    act(visit, table, press.action)
    return acknowledge(visit, table, press.action)


def acknowledge(visit: Visit, table: Table, action: Action) -> None:
    if toast := table.presenter.toast(action, table.view(), stage_of(table)):
        visit.answer(toast)


def act(visit: Visit, table: Table, action: Action) -> None:
    _require_running(visit, table)
    table.play(Move(_seat_for(visit, table, action), action))
    table.touch()


def undo(visit: Visit) -> None:
    room = visit.room
    focused = room.focused()
    table = focused if focused and focused.chat is room.chat else room.current()
    table = table or room.latest(Status.FINISHED) or room.table()
    owner = table.game.undo_owner(table.state) if table.state else None
    if owner is None:
        raise RefusedError(Reason.NOTHING_TO_UNDO)
    sender = visit.incoming.sender
    if not ((sender and sender.id == table.seats[owner].user) or visit.is_in_charge_of(table)):
        raise DeclinedError("undo.not_yours", name=table.seats[owner].shown)
    if table.row.status == Status.PAUSED:
        raise DeclinedError("is_paused")
    room.bring_to_front(table)
    table.play(Move.by_host(Order.UNDO))


def resume(visit: Visit, table: Table | None = None) -> None:
    room = visit.room
    table = table or room.current()
    if table is None or (table.row.rhythm and table.row.status == Status.RUNNING):
        table = room.latest(Status.SHELVED) or room.table()
    if table.row.status not in (Status.PAUSED, Status.SHELVED):
        raise DeclinedError("not_begun" if table.in_lobby else "not_paused")
    visit.require_player(table)
    table.repost_backdrop = table.row.status == Status.SHELVED
    room.bring_to_front(table)
    table.repost = True


def board(visit: Visit) -> None:
    room = visit.room
    secret = secrecy.secret_tables(room) if visit.incoming.private else []
    for table in secret:
        table.redraw = True
        table.repost_for.add(room.chat.id)
    if room.tables_here() or not secret:
        table = room.table()
        table.repost = table.repost_backdrop = True


def score(visit: Visit, table: Table | None = None) -> None:
    room = visit.room
    table = table or room.current() or room.latest(Status.SHELVED, Status.FINISHED) or room.table()
    if table.state is None:
        raise DeclinedError("not_begun")
    visit.show(Screen(text=table.presenter.score(table.view(), stage_of(table))))


def _require_running(visit: Visit, table: Table) -> None:
    """A tap on a shelved game takes it off the shelf."""
    if table.row.status == Status.PAUSED:
        raise DeclinedError("is_paused")
    if table.row.status == Status.SHELVED:
        visit.room.bring_to_front(table)


def _open_menu(visit: Visit, table: Table, menu: Action) -> None:
    _require_running(visit, table)
    seat = _seat_for(visit, table, menu)
    if seat not in table.game.waiting_for(table.state):
        raise RefusedError(table.game.why_not(table.state, seat, menu))
    board = PRIVATE if visit.person.id in table.private_phones() else PUBLIC
    table.row.menus = table.row.menus | {board: list(menu.args)}
    table.touch()


def _seat_for(visit: Visit, table: Table, action: Action) -> int:
    """Of a phone's seats the one that may do this, and before all the one that is waited for."""
    game, state = table.game, table.state
    ranking = [*game.waiting_for(state), *game.active_seats(state), *range(len(table.seats))]
    seats = sorted(table.seats_of(visit.person.id), key=ranking.index)
    if not seats:
        raise RefusedError(Reason.NOT_PLAYING)
    return next((seat for seat in seats if action in game.legal_actions(state, seat)), seats[0])
