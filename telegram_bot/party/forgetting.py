"""Erasing what is stored about a person, or about a group."""

import html
import json

from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import guest_lists, offers, seating, shots, timezones
from telegram_bot.party.offers import Choice
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens.screen import Screen
from telegram_bot.screens.stage import FORGOTTEN
from telegram_bot.storage import tables
from telegram_bot.storage.references import delete_game
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Appointment, Attendance, Chat, Evening, GameRow, LiveMessage, Record

GROUP = "group"
_NO_NAME = "👤"
_OF_A_CHAT = (
    tables.Alarm,
    Appointment,
    Evening,
    LiveMessage,
    tables.Offer,
    tables.OutboxRow,
    tables.PackRow,
    tables.Played,
    Record,
    tables.ShotsDrunk,
    tables.Subscription,
)


def command(visit: Visit) -> None:
    """`/forgetme` and `/forgetme group`. Both ask first."""
    words, of_group = visit.words, fold(visit.text) in visit.words.spellings(GROUP)
    if visit.text and not of_group:
        raise DeclinedError("forget.usage")
    if of_group and not visit.is_admin:
        raise DeclinedError("forget.admins_only")
    whom = GROUP if of_group else "me"
    if not visit.confirmed:
        choice = Choice(label=words.plain(f"forget.{whom}.button"), command="forgetme", text=visit.text)
        return offers.make(visit, words(f"forget.{whom}.sure"), [choice])
    if of_group:
        erase_chat(visit.room.store, visit.room.chat)
        visit.room.forget_changes()
    else:
        _erase_person(visit.room, visit.person.id, visit.person.first_name)
    return visit.room.outbox.announce(Screen(text=words(f"forget.{whom}.done")))


def erase_chat(store: Store, chat: Chat) -> None:
    """Only its id and its language stay, to answer in."""
    for row in store.find(GameRow, chat_id=chat.id):
        erase_game(store, row)
    for kind in _OF_A_CHAT:
        store.delete_all(kind, chat_id=chat.id)
    store.delete_all(tables.InboxRow, handling=tables.Handling.SET_ASIDE, chat_id=chat.id)
    chat.settings, chat.set_by_admin, chat.told, chat.timezone = {}, [], {}, None


def erase_game(store: Store, row: GameRow) -> None:
    for attendance in store.find(Attendance, game_id=row.id):
        for kind in (LiveMessage, tables.OutboxRow):
            store.delete_all(kind, chat_id=attendance.user_id, slot=f"private:{row.id}")
    for slot in ("board", "backdrop"):
        store.delete_all(LiveMessage, chat_id=row.chat_id, slot=f"{slot}:{row.id}")
    delete_game(store, row.id)


def _erase_person(room: Room, user: int, name: str) -> None:
    """Others keep their games and their statistics."""
    store = room.store
    records = store.find(Record, user_id=user)
    chats, names = (
        {room.chat.id, *(each.chat_id for each in records)},
        {name, *(each.name for each in records)},
    )
    for attendance in store.find(Attendance, user_id=user):
        table = room.table_for(store.one(GameRow, attendance.game_id))
        chats.add(table.row.chat_id)
        for seat in (table.seats[each] for each in table.seats_of(user)):
            names.add(seat.name)
            shots.erase(store, table.row.chat_id, seat)
        if table.row.chat_id == user or (table.is_over and _has_told_something(table, user)):
            room.forget_table(table)
            erase_game(store, table.row)
            continue
        if table.is_over:
            # Nothing more is posted about it.
            room.forget_table(table)
        _erase_seats(table, user)
    chats |= guest_lists.strike(store, user)
    for kind in (Attendance, Record, tables.Subscription, tables.Offer):
        store.delete_all(kind, user_id=user)
    store.delete_all(tables.Offer, user_id=timezones.postponed_by(user))
    store.delete_all(tables.ShotsDrunk, drinker=str(user))
    for chat_id in chats:
        _erase_traces(store, chat_id, user, names)
    if private_chat := store.get(Chat, user):
        erase_chat(store, private_chat)


def _has_told_something(table: Table, user: int) -> bool:
    moves = table.store.find(tables.LoggedMove, game_id=table.row.id)
    return any(move.text and move.seat in table.seats_of(user) for move in moves)


def _erase_seats(table: Table, user: int) -> None:
    """The seat leaves, and stays in the game's history with no name."""
    if not table.is_over:
        seating.unseat(table, table.seats_of(user))
    blank = {"user": FORGOTTEN, "name": _NO_NAME, "username": None}
    table.set_seats([seat.model_copy(update=blank) if seat.user == user else seat for seat in table.seats])
    table.row.barred = [each for each in table.row.barred if each != user]
    table.row.opener = None if table.row.opener == user else table.row.opener
    table.store.delete_all(tables.Petition, game_id=table.row.id)
    table.redraw = True


def _erase_traces(store: Store, chat_id: int, user: int, names: set[str]) -> None:
    """Copies of the bot's messages that name the person, and updates of theirs that were set aside."""
    for live in store.find(LiveMessage, chat_id=chat_id):
        shown = html.unescape(json.dumps(live.screen, ensure_ascii=False))
        if any(name in shown for name in names):
            live.screen = Screen(text="", page=live.screen["page"]).model_dump()
    for row in store.find(tables.InboxRow, handling=tables.Handling.SET_ASIDE, chat_id=chat_id):
        if row.payload.get("sender", {}).get("id") == user:
            row.payload = {}
