"""The outbox's side of sending: claiming a row, and recording what became of it."""

import hashlib
import logging
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import bindparam, select
from sqlmodel import col

from telegram_bot.gateway.pacer import Pacer, Share
from telegram_bot.party import burial, deadlines
from telegram_bot.screens.hosting import LOBBY_PAGE
from telegram_bot.screens.screen import LAST_PAGE, LONGEST_CAPTION, Screen, visible_length
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Chat, Errand, GameRow, LiveMessage, OutboxRow, Priority, Sent, Upload

# Longer than the slowest upload may take.
LEASE_SECONDS = 90
TIDYING_SECONDS = 300
PHOTOS, VOICE_NOTES = "photos", "voice_notes"
# A call counts from when it ends, and until then as if that took this long.
_EXPECTED_SECONDS = 1
_KEPT_PAGES = 40
_PAGE = Statement[str](select(col(GameRow.page)).filter_by(id=bindparam("id")))
_HOLDER = Statement[int](
    select(col(OutboxRow.leased_by), col(OutboxRow.chat_id)).filter_by(id=bindparam("id"))
)
# A row that is on its way comes first, so that no other copy overtakes it.
_NEXT = Statement(
    select(OutboxRow)
    .filter_by(chat_id=bindparam("chat_id"))
    .order_by(col(OutboxRow.leased_until).desc(), col(OutboxRow.priority), col(OutboxRow.id))
    .limit(1),
    OutboxRow,
)
log = logging.getLogger(__name__)


class Call(Enum):
    SEND = auto()
    EDIT_TEXT = auto()
    EDIT_CAPTION = auto()
    EDIT_PICTURE = auto()
    EDIT_BUTTONS = auto()
    SET_COMMANDS = auto()


_PLAIN_CALLS: dict[str, Call] = {
    Errand.TAKE_BUTTONS_OFF: Call.EDIT_BUTTONS,
    Errand.COMMAND_MENU: Call.SET_COMMANDS,
}


@dataclass
class Parcel:
    """One call to make. `row` is as it was when it was claimed."""

    row: OutboxRow
    language: str
    screen: Screen
    call: Call = Call.SEND
    edit_of: int | None = None
    fingerprint: str | None = None
    file_id: str | None = None
    sent_id: int | None = None


@dataclass(frozen=True)
class Receipt:
    message_id: int | None = None
    file_id: str | None = None


@dataclass(frozen=True)
class Crowded:
    """The budget that all chats share is spent."""

    until: float


@dataclass(frozen=True)
class Dispatcher:
    pacer: Pacer
    bot_id: int
    copy: int

    def claim(self, store: Store, chat_id: int, now: float, rush: bool) -> Parcel | Crowded | float | None:
        """The chat's next call, or when to ask again, or None. In a `rush`, old buttons are left on."""
        while row := next(iter(store.rows(_NEXT, chat_id=chat_id)), None):
            # A copy sends one thing at a time in a chat, so a lease of its own is left over from an outage.
            if row.leased_until > now and row.leased_by != self.copy:
                return row.leased_until
            chat = store.get(Chat, chat_id)
            if chat and not _is_pointless(row, now, rush):
                if chat.quiet_until > now:
                    return chat.quiet_until
                if parcel := self._wrapped(store, row, chat, now):
                    return self._paced(store, parcel, now)
            store.delete(row)
        return None

    def holds(self, store: Store, parcel: Parcel) -> bool:
        """Not if the row was withdrawn or moved meanwhile, or another copy took this one for dead."""
        return store.values(_HOLDER, id=parcel.row.id) == [[self.copy, parcel.row.chat_id]]

    def _wrapped(self, store: Store, row: OutboxRow, chat: Chat, now: float) -> Parcel | None:
        try:
            return _wrap(store, row, chat, self.bot_id, now)
        except ValueError:
            log.exception("A message to chat %s was set aside", chat.id)
            return None

    def _paced(self, store: Store, parcel: Parcel, now: float) -> Parcel | Crowded | float:
        row = parcel.row
        if parcel.call is not Call.SET_COMMANDS:
            if (earliest := self.pacer.earliest_in_chat(store, row.chat_id, _share(parcel), now)) > now:
                return earliest
            if (earliest := self.pacer.earliest_overall(store, now)) > now:
                return Crowded(earliest)
            parcel.sent_id = store.add(Sent(chat_id=row.chat_id, at=now + _EXPECTED_SECONDS)).id
        row.leased_until, row.leased_by = now + LEASE_SECONDS, self.copy
        return parcel


def _is_pointless(row: OutboxRow, now: float, rush: bool) -> bool:
    expired = row.expires_at is not None and row.expires_at < now
    return expired or (rush and row.errand == Errand.TAKE_BUTTONS_OFF)


def count_call(store: Store, parcel: Parcel, now: float) -> None:
    if parcel.sent_id:
        store.update_all(Sent, {"at": now}, id=parcel.sent_id)


def delivered(store: Store, parcel: Parcel, receipt: Receipt, now: float) -> None:
    row = parcel.row
    store.delete_all(OutboxRow, id=row.id, chat_id=row.chat_id)
    if parcel.fingerprint and receipt.file_id and not store.get(Upload, parcel.fingerprint):
        store.add(Upload(fingerprint=parcel.fingerprint, file_id=receipt.file_id, at=now))
    if receipt.message_id:
        burial.count_message(store, row.chat_id, row.topic)
    if row.slot:
        _put_on_show(store, parcel, row.slot, receipt.message_id, now)
    if row.game_id and store.column(_PAGE, id=row.game_id) == [parcel.screen.page]:
        deadlines.start_awaiting(store, row.game_id, now)


def _wrap(store: Store, row: OutboxRow, chat: Chat, bot_id: int, now: float) -> Parcel | None:
    """None if the chat already shows this, or does not take it."""
    screen = Screen.model_validate(row.screen or {"text": ""})
    if screen.speech and chat.forbidden.get(VOICE_NOTES, 0) > now:
        return None
    if screen.picture and (
        chat.forbidden.get(PHOTOS, 0) > now or visible_length(screen.text) > LONGEST_CAPTION
    ):
        screen = screen.without_picture()
    parcel = Parcel(row, chat.language, screen, _PLAIN_CALLS.get(row.errand, Call.SEND), row.edit_of)
    live = store.get(LiveMessage, row.chat_id, row.slot) if row.slot and not row.anew else None
    shown = Screen.model_validate(live.screen) if live else None
    if live and shown and shown.page == screen.page and bool(shown.picture) == bool(screen.picture):
        if not (call := _smallest_edit(shown, screen)):
            return None
        parcel.call, parcel.edit_of = call, live.message_id
    elif parcel.call is Call.SEND and row.edit_of:
        parcel.call = Call.EDIT_TEXT
    if (screen.picture or screen.speech) and parcel.call in (Call.SEND, Call.EDIT_PICTURE):
        made_from = screen.picture.model_dump_json() if screen.picture else f"{chat.language}:{screen.speech}"
        # A file id is good only for the bot that uploaded it.
        parcel.fingerprint = hashlib.sha256(f"{bot_id}:{made_from}".encode()).hexdigest()
        upload = store.get(Upload, parcel.fingerprint)
        parcel.file_id = upload.file_id if upload else None
    return parcel


def _smallest_edit(shown: Screen, wanted: Screen) -> Call | None:
    if shown.picture != wanted.picture:
        return Call.EDIT_PICTURE
    if shown.text != wanted.text:
        return Call.EDIT_CAPTION if wanted.picture else Call.EDIT_TEXT
    return Call.EDIT_BUTTONS if shown.buttons != wanted.buttons else None


def _share(parcel: Parcel) -> Share:
    if parcel.row.priority == Priority.PROMPT:
        return Share.EDIT if parcel.edit_of else Share.PROMPT
    return Share.REPLY if parcel.row.priority == Priority.REPLY else Share.TIDYING


def _put_on_show(store: Store, parcel: Parcel, slot: str, message_id: int | None, now: float) -> None:
    row, stored = parcel.row, parcel.screen.model_dump(exclude={"epilogues"})
    live = store.get(LiveMessage, row.chat_id, slot)
    if message_id is None:
        if live:
            live.screen, live.edited = stored, True
        return
    if live is None:
        store.add(
            LiveMessage(
                chat_id=row.chat_id,
                slot=slot,
                topic=row.topic,
                message_id=message_id,
                screen=stored,
                posted_at=now,
            )
        )
        return
    _retire(store, live, parcel.screen, now)
    live.earlier = dict([*live.earlier.items(), (str(live.message_id), live.screen["page"])][-_KEPT_PAGES:])
    live.message_id, live.screen, live.posted_at = message_id, stored, now
    live.edited, live.buried_under = False, 0


def _retire(store: Store, old: LiveMessage, successor: Screen, now: float) -> None:
    """Gives the message before its last words, or takes its buttons off."""
    shown = Screen.model_validate(old.screen)
    tidying = OutboxRow(
        chat_id=old.chat_id, topic=old.topic, priority=Priority.TIDYING, edit_of=old.message_id
    )
    if shown.page != successor.page and (epilogue := successor.epilogues.get(shown.page)):
        tidying.screen = Screen(text=epilogue).model_dump()
    elif shown.buttons and _is_worth_tidying(old, shown, successor):
        tidying.errand, tidying.expires_at = Errand.TAKE_BUTTONS_OFF, now + TIDYING_SECONDS
    else:
        return
    store.add(tidying)


def _is_worth_tidying(old: LiveMessage, shown: Screen, successor: Screen) -> bool:
    """In a group, a page that served one move keeps its buttons, or that move would cost two calls."""
    in_mid_game = shown.page not in (LOBBY_PAGE, successor.page) and successor.page != LAST_PAGE
    return not (old.chat_id < 0 and in_mid_game and (shown.thrifty or not old.edited))
