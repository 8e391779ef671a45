"""The outbox's side of sending: claiming a row, and recording what became of it."""

import hashlib
from dataclasses import dataclass

from sqlmodel import Session, col, delete, select

from telegram_bot.gateway.pacer import Pacer, Share
from telegram_bot.party import burial, deadlines
from telegram_bot.party.outbox import enqueue
from telegram_bot.screens.screen import Screen
from telegram_bot.storage.tables import Chat, Errand, GameRow, LiveMessage, OutboxRow, Priority, Sent, Upload

LEASE_SECONDS = 60
TIDYING_SECONDS = 300
THRIFTY_CALLS = 2
# A call counts from when it ends, and until then as if that took this long.
_EXPECTED_SECONDS = 1


@dataclass
class Parcel:
    """One call to make. `row` is a copy that no session holds."""

    row: OutboxRow
    language: str
    screen: Screen
    edit_of: int | None = None
    only_buttons: bool = False
    fingerprint: str | None = None
    file_id: str | None = None
    sent_id: int | None = None


@dataclass(frozen=True)
class Receipt:
    message_id: int | None = None
    file_id: str | None = None


def claim(session: Session, chat_id: int, pacer: Pacer, bot_id: int, now: float) -> Parcel | float | None:
    """The chat's next call, or when to ask again, or None if there is nothing to send."""
    waiting = select(OutboxRow).where(OutboxRow.chat_id == chat_id)
    row = session.exec(waiting.order_by(col(OutboxRow.priority), col(OutboxRow.id)).limit(1)).first()
    if row is None:
        return None
    if row.expires_at and row.expires_at < now:
        session.delete(row)
        return now
    chat = session.get_one(Chat, chat_id)
    if (blocked := max(chat.quiet_until, row.leased_until)) > now:
        return blocked
    parcel = _wrap(session, row, chat.language, bot_id)
    if row.errand != Errand.COMMAND_MENU:
        if (earliest := pacer.earliest(session, chat_id, _share(parcel), now)) > now:
            return earliest
        session.add(sent := Sent(chat_id=chat_id, at=now + _EXPECTED_SECONDS))
        session.flush()
        parcel.sent_id = sent.id
    row.leased_until = now + LEASE_SECONDS
    return parcel


def count_call(session: Session, parcel: Parcel, now: float) -> None:
    if parcel.sent_id and (sent := session.get(Sent, parcel.sent_id)):
        sent.at = now


def delivered(session: Session, parcel: Parcel, receipt: Receipt, now: float) -> None:
    row = parcel.row
    session.exec(delete(OutboxRow).where(col(OutboxRow.id) == row.id, col(OutboxRow.chat_id) == row.chat_id))
    if parcel.fingerprint and receipt.file_id and not parcel.file_id:
        session.merge(Upload(fingerprint=parcel.fingerprint, file_id=receipt.file_id))
    if receipt.message_id:
        burial.count_message(session, row.chat_id, row.topic)
    if row.slot:
        _put_on_show(session, parcel, row.slot, receipt.message_id, now)
    game = session.get(GameRow, row.game_id) if row.game_id else None
    if game and game.page == parcel.screen.page:
        deadlines.start_awaiting(session, game.id, now)


def _wrap(session: Session, row: OutboxRow, language: str, bot_id: int) -> Parcel:
    screen = Screen.model_validate(row.screen or {"text": ""})
    parcel = Parcel(OutboxRow(**row.model_dump()), language, screen, row.edit_of)
    live = session.get(LiveMessage, (row.chat_id, row.slot)) if row.slot else None
    if (
        live
        and live.screen["page"] == screen.page
        and not (row.anew or screen.picture or live.screen["picture"])
    ):
        parcel.edit_of = live.message_id
        parcel.only_buttons = live.screen["text"] == screen.text
    parcel.only_buttons |= row.errand == Errand.TAKE_BUTTONS_OFF
    if screen.picture:
        # A file id is good only for the bot that uploaded it.
        parcel.fingerprint = hashlib.sha256(
            f"{bot_id}:{screen.picture.model_dump_json()}".encode()
        ).hexdigest()
        upload = session.get(Upload, parcel.fingerprint)
        parcel.file_id = upload.file_id if upload else None
    return parcel


def _share(parcel: Parcel) -> Share:
    if parcel.row.priority == Priority.PROMPT:
        return Share.EDIT if parcel.edit_of else Share.PROMPT
    return Share.REPLY if parcel.row.priority == Priority.REPLY else Share.TIDYING


def _put_on_show(session: Session, parcel: Parcel, slot: str, message_id: int | None, now: float) -> None:
    row, stored = parcel.row, parcel.screen.model_dump(exclude={"epilogues"})
    live = session.get(LiveMessage, (row.chat_id, slot))
    if message_id is None:
        if live:
            live.screen, live.calls = stored, live.calls + 1
        return
    if live:
        _retire(session, live, parcel.screen, now)
    session.merge(
        LiveMessage(
            chat_id=row.chat_id,
            slot=slot,
            topic=row.topic,
            message_id=message_id,
            screen=stored,
            posted_at=now,
        )
    )


def _retire(session: Session, old: LiveMessage, successor: Screen, now: float) -> None:
    """Gives the message before its last words, or just takes its buttons off."""
    shown = Screen.model_validate(old.screen)
    tidying = OutboxRow(
        chat_id=old.chat_id, topic=old.topic, priority=Priority.TIDYING, edit_of=old.message_id
    )
    if shown.page != successor.page and (epilogue := successor.epilogues.get(shown.page)):
        tidying.screen = Screen(text=epilogue).model_dump()
    elif shown.buttons and not (shown.thrifty and old.calls >= THRIFTY_CALLS):
        tidying.errand, tidying.expires_at = Errand.TAKE_BUTTONS_OFF, now + TIDYING_SECONDS
    else:
        return
    enqueue(session, tidying)
