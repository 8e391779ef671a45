"""What happens to a chat: the bot comes or goes, a member leaves, a group becomes a supergroup."""

from telegram_bot.party import agenda, guest_lists, seating, secrecy
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.room import Room
from telegram_bot.party.table import OPEN, Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens import menus
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import (
    Alarm,
    Appointment,
    Chat,
    Evening,
    GameRow,
    LiveMessage,
    OutboxRow,
    PackRow,
    Played,
    Priority,
    Record,
    ShotsDrunk,
    Status,
    Subscription,
)


def bot_added(visit: Visit) -> None:
    """Telegram reports this twice. Somebody who opens a private chat sends /start anyway."""
    if not visit.room.chat.has_bot:
        visit.room.chat.has_bot = True
        if visit.incoming.private:
            secrecy.chat_changed(visit.room)
        else:
            welcome(visit)


def welcome(visit: Visit) -> None:
    room, private = visit.room, visit.incoming.private
    if private:
        secrecy.chat_changed(room)
    if private and visit.text == secrecy.INVITATION and (tables := room.attended()):
        if not secrecy.secret_tables(room):
            visit.answer(tables[-1].words("private.ready"))
        return
    screen = menus.welcome(visit.words, visit.bot_name if private else None)
    room.outbox.post("welcome", screen, priority=Priority.REPLY, anew=visit.text != menus.INVITATION)
    room.outbox.refresh_command_menu()


def shut_out(room: Room, topic: int | None = None) -> None:
    """The bot can no longer write to the chat, or to one topic. Games wait on the shelf for /resume."""
    for table in room.open_tables():
        if topic in (None, table.row.topic):
            put_away(table)
    if topic is None:
        room.chat.has_bot = False
        secrecy.chat_changed(room)
    room.publish()
    room.store.delete_all(OutboxRow, chat_id=room.chat.id, **({} if topic is None else {"topic": topic}))


def put_away(table: Table) -> None:
    table.set_status(Status.CLOSED if table.in_lobby else Status.SHELVED)


def member_left(room: Room, user: int) -> None:
    guest_lists.strike(room.store, user, room.chat.id)
    room.store.delete_all(Subscription, chat_id=room.chat.id, user_id=user)
    for table in room.open_tables():
        seating.unseat(table, table.seats_of(user))


def migrate(store: Store, old_id: int, new_id: int, now: float) -> None:
    """Telegram tells of an upgrade up to three times, in any order."""
    old = store.get(Chat, old_id)
    if old is None or old.moved_to:
        return
    room = Room(store, new_id, 0, now, old.language)
    chat = room.chat
    chat.language, chat.settings, chat.set_by_admin, chat.has_bot = (
        old.language,
        old.settings,
        old.set_by_admin,
        True,
    )
    chat.timezone, old.moved_to = old.timezone, new_id
    taken = room.foreground() is not None
    for row in store.find(GameRow, chat_id=old_id):
        if row.status in OPEN:
            table = room.table_for(row)
            table.changed = table.repost = table.repost_backdrop = True
            if taken and row.foreground:
                put_away(table)
        row.chat_id = new_id
    # The old chat's message ids mean nothing in the new one.
    store.delete_all(LiveMessage, chat_id=old_id)
    store.update_all(
        OutboxRow, {"chat_id": new_id, "reply_to": None, "leased_until": 0}, chat_id=old_id, edit_of=None
    )
    store.delete_all(OutboxRow, chat_id=old_id)
    _clear_doubles(store, old_id, new_id)
    for kind in (Alarm, Appointment, Evening, PackRow, Played, Record, ShotsDrunk, Subscription):
        store.update_all(kind, {"chat_id": new_id}, chat_id=old_id)
    room.outbox.refresh_command_menu()
    room.publish()


def _clear_doubles(store: Store, old_id: int, new_id: int) -> None:
    """The new chat may have been used before the bot heard of the upgrade. What it has gives way."""
    if store.first(Evening, chat_id=old_id) and (newer := store.first(Evening, chat_id=new_id, topic=0)):
        agenda.clear(store, Purpose.EVENING, newer.id)
        store.delete(newer)
    for subscription in store.find(Subscription, chat_id=old_id):
        store.delete_all(Subscription, chat_id=new_id, user_id=subscription.user_id)
