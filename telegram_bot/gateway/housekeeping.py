"""Finds work that nobody was woken for, and throws away what is no longer needed."""

from sqlmodel import Session, col, delete, select, update

from telegram_bot.gateway.pacer import WINDOW_SECONDS
from telegram_bot.party.shots import CAP_SECONDS
from telegram_bot.storage.tables import Handling, InboxRow, LiveMessage, OutboxRow, Petition, Sent, ShotsDrunk

DAY = 24 * 3600
# Telegram repeats an update for a day at most.
INBOX_SECONDS = 2 * DAY
LIVE_MESSAGE_SECONDS = 14 * DAY


def release_leases(session: Session, _: float) -> None:
    """At start: whatever was in flight belonged to a process that is gone."""
    session.exec(update(OutboxRow).values(leased_until=0))


def chats_with_work(session: Session, _: float) -> tuple[list[int], list[int]]:
    """Those with waiting updates, and those with unsent messages."""
    updates = select(InboxRow.chat_id).where(InboxRow.handling == Handling.WAITING).distinct()
    return list(session.exec(updates)), list(session.exec(select(OutboxRow.chat_id).distinct()))


def prune(session: Session, now: float) -> None:
    handled = col(InboxRow.handling) != Handling.WAITING
    session.exec(delete(InboxRow).where(handled, col(InboxRow.at) < now - INBOX_SECONDS))
    session.exec(delete(Sent).where(col(Sent.at) < now - 2 * WINDOW_SECONDS))
    session.exec(delete(Petition).where(col(Petition.expires_at) < now))
    session.exec(delete(ShotsDrunk).where(col(ShotsDrunk.at) < now - CAP_SECONDS))
    session.exec(delete(LiveMessage).where(col(LiveMessage.posted_at) < now - LIVE_MESSAGE_SECONDS))
