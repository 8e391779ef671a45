"""Keeps a game's deadline rows in step with the timers that it asks for."""

from collections.abc import Sequence

from sqlmodel import Session, col, func, select

from rules.game import Timer
from telegram_bot.storage.tables import Deadline, GameRow, Ticking

# What a running clock keeps when its setting is shortened.
_GRACE_SECONDS = 10


def reconcile(
    session: Session, game_id: int, timers: Sequence[Timer], now: float, prompt_is_out: bool
) -> dict[str, float]:
    """Returns the seconds left on each timer."""
    rows = {row.name: row for row in of_game(session, game_id)}
    left = {}
    for timer in timers:
        row = rows.pop(timer.name, None)
        if row is None or row.key != timer.key:
            row = row or Deadline(game_id=game_id, name=timer.name, key=0, seconds=0, seconds_left=0)
            row.key, row.seconds = timer.key, timer.seconds
            _hold(row, timer.seconds)
            session.add(row)
        elif timer.seconds != row.seconds:
            _resize(row, timer.seconds, now)
        _set_ticking(row, timer, now, prompt_is_out)
        left[timer.name] = _seconds_left(row, now)
    for row in rows.values():
        session.delete(row)
    return left


def of_game(session: Session, game_id: int) -> Sequence[Deadline]:
    return session.exec(select(Deadline).where(Deadline.game_id == game_id)).all()


def start_awaiting(session: Session, game_id: int, now: float) -> None:
    """The game's prompt has been delivered."""
    for row in of_game(session, game_id):
        if row.ticking == Ticking.AWAITING_PROMPT:
            _start(row, now)


def first_due(session: Session, chat_id: int, now: float) -> Deadline | None:
    query = select(Deadline).join(GameRow).where(GameRow.chat_id == chat_id, col(Deadline.due) <= now)
    return session.exec(query.order_by(col(Deadline.due)).limit(1)).first()


def chats_with_due(session: Session, now: float) -> list[int]:
    return list(
        session.exec(select(GameRow.chat_id).join(Deadline).where(col(Deadline.due) <= now).distinct())
    )


def next_due(session: Session, after: float) -> float | None:
    return session.exec(select(func.min(Deadline.due)).where(col(Deadline.due) > after)).one()


def spend(row: Deadline) -> None:
    """The row stays, so that the same timer does not ring twice."""
    row.ticking, row.due, row.seconds_left = Ticking.SPENT, None, 0


def _resize(row: Deadline, seconds: int, now: float) -> None:
    extra, row.seconds = seconds - row.seconds, seconds
    if row.ticking == Ticking.SPENT and extra < 0:
        return
    left = max(_seconds_left(row, now) + extra, min(_GRACE_SECONDS, seconds))
    was_running = row.ticking == Ticking.RUNNING
    _hold(row, left)
    if was_running:
        _start(row, now)


def _set_ticking(row: Deadline, timer: Timer, now: float, prompt_is_out: bool) -> None:
    if row.ticking == Ticking.SPENT:
        return
    if not timer.running:
        _hold(row, _seconds_left(row, now))
    elif row.ticking != Ticking.RUNNING:
        row.ticking = Ticking.AWAITING_PROMPT
        if prompt_is_out or not timer.from_prompt:
            _start(row, now)


def _seconds_left(row: Deadline, now: float) -> float:
    return row.seconds_left if row.due is None else max(0, row.due - now)


def _hold(row: Deadline, seconds_left: float) -> None:
    row.ticking, row.due, row.seconds_left = Ticking.HELD, None, seconds_left


def _start(row: Deadline, now: float) -> None:
    row.ticking, row.due = Ticking.RUNNING, now + row.seconds_left
