"""Notices when chatter has pushed the board out of sight."""

from sqlmodel import Session, col, update

from telegram_bot.party.incoming import Incoming
from telegram_bot.party.publishing import BURIED
from telegram_bot.party.room import Room
from telegram_bot.storage.tables import LiveMessage, Status

# A lively chat should not get the board after every eighth message.
QUIET_SECONDS = 60


def count_message(session: Session, chat_id: int, topic: int) -> None:
    here = update(LiveMessage).where(col(LiveMessage.chat_id) == chat_id, col(LiveMessage.topic) == topic)
    session.exec(here.values(buried_under=col(LiveMessage.buried_under) + 1))


def notice(room: Room, incoming: Incoming) -> None:
    table = room.foreground()
    live = room.outbox.live(table.slot) if table else None
    if table is None or live is None or incoming.message_id is None or incoming.message_id < live.message_id:
        return
    gap = incoming.message_id - live.message_id if incoming.counts_messages else 0
    live.buried_under = max(live.buried_under + 1, gap)
    if live.buried_under >= BURIED and room.now - live.posted_at >= QUIET_SECONDS:
        table.repost = table.row.status != Status.PAUSED
