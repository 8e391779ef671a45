"""The shots that count against a group's cap, across games."""

from sqlmodel import Session, col, func, select

from telegram_bot.screens.stage import Seat
from telegram_bot.storage.tables import ShotsDrunk

CAP_SECONDS = 12 * 3600


def still_allowed(session: Session, chat_id: int, seats: list[Seat], cap: int, now: float) -> list[int]:
    query = select(ShotsDrunk.drinker, func.sum(ShotsDrunk.shots)).group_by(col(ShotsDrunk.drinker))
    drunk = dict(
        session.exec(query.where(ShotsDrunk.chat_id == chat_id, ShotsDrunk.at > now - CAP_SECONDS)).all()
    )
    # An undo can outlast the shots that it took back.
    return [max(0, cap - max(0, drunk.get(_drinker(seat), 0))) for seat in seats]


def record(session: Session, chat_id: int, seat: Seat, shots: int, now: float) -> None:
    session.add(ShotsDrunk(chat_id=chat_id, drinker=_drinker(seat), shots=shots, at=now))


def _drinker(seat: Seat) -> str:
    """A guest goes by name, so that moving to another phone does not empty the tally."""
    return f"guest:{seat.name.casefold()}" if seat.guest else str(seat.user)
