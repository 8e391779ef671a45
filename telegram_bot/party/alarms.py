"""What happens when a deadline is due."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.game import REMINDER
from rules.moves import Move, Order
from telegram_bot.party import deadlines, evening, rounds, schedule
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.membership import put_away
from telegram_bot.party.publishing import IDLE, stage_of
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm, Deadline, GameRow, Ticking


@dataclass(frozen=True)
class Thought:
    """Work that has to be done outside the transaction before a deadline can be settled."""

    game_id: int
    timer: str
    key: int
    work: Callable[[], Move]


_RINGERS: dict[str, Callable[[Store, Alarm, float], None]] = {
    Purpose.ROUND: rounds.ring,
    Purpose.APPOINTMENT: schedule.ring,
    Purpose.EVENING: evening.ring,
}


def ring(store: Store, deadline: Deadline | Alarm, now: float, move: Move | None = None) -> Thought | None:
    if isinstance(deadline, Alarm):
        _RINGERS[deadline.kind](store, deadline, now)
        return None
    row = store.one(GameRow, deadline.game_id)
    room = Room(store, row.chat_id, row.topic, now)
    table = room.table_for(row)
    if deadline.name == IDLE:
        put_away(table)
    elif deadline.name == REMINDER:
        # After a long outage the timeout is due too, and a reminder would come too late.
        table.remind = not _another_is_due(store, deadline, now)
    else:
        work = None if move else _thinking(table, deadline.name)
        if work:
            return Thought(row.id, deadline.name, deadline.key, work)
        table.play(move or Move.by_host(Order.TIME_OUT, deadline.name))
    deadlines.spend(deadline)
    room.publish()
    return None


def conclude(store: Store, thought: Thought, move: Move | None, now: float) -> None:
    """With no move, the thinking failed and the timer simply runs out."""
    deadline = store.get(Deadline, thought.game_id, thought.timer)
    if deadline and deadline.key == thought.key and deadline.ticking == Ticking.RUNNING:
        ring(store, deadline, now, move or Move.by_host(Order.TIME_OUT, thought.timer))


def _thinking(table: Table, timer: str) -> Callable[[], Move] | None:
    return table.game.think(table.state, timer) or table.presenter.think(timer, table.view(), stage_of(table))


def _another_is_due(store: Store, reminder: Deadline, now: float) -> bool:
    others = store.find(Deadline, game_id=reminder.game_id)
    return any(each is not reminder and each.due is not None and each.due <= now for each in others)
