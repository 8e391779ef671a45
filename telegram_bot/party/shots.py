"""The shots that count against a group's cap, across games."""

from sqlalchemy import bindparam, func, select
from sqlmodel import col

from telegram_bot.screens.stage import Seat
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import ShotsDrunk

CAP_SECONDS = 12 * 3600
_DRUNK = Statement[int](
    select(col(ShotsDrunk.drinker), func.sum(ShotsDrunk.shots))
    .where(col(ShotsDrunk.chat_id) == bindparam("chat_id"), col(ShotsDrunk.at) > bindparam("since"))
    .group_by(col(ShotsDrunk.drinker))
)


def still_allowed(store: Store, chat_id: int, seats: list[Seat], cap: int, now: float) -> list[int]:
    drunk = dict(map(tuple, store.values(_DRUNK, chat_id=chat_id, since=now - CAP_SECONDS)))
    # An undo can outlast the shots that it took back.
    return [max(0, cap - max(0, drunk.get(_drinker(seat), 0))) for seat in seats]


def record(store: Store, chat_id: int, seat: Seat, shots: int, now: float) -> None:
    store.add(ShotsDrunk(chat_id=chat_id, drinker=_drinker(seat), shots=shots, at=now))


def erase(store: Store, chat_id: int, seat: Seat) -> None:
    store.delete_all(ShotsDrunk, chat_id=chat_id, drinker=_drinker(seat))


def _drinker(seat: Seat) -> str:
    """A guest goes by name, so that moving to another phone does not empty the tally."""
    return f"guest:{seat.name.casefold()}" if seat.guest else str(seat.user)
