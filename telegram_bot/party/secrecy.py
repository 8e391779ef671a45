"""Roles that need a private chat: the link to it, losing it, and talk within a team."""

from telegram_bot.language.words import DeclinedError
from telegram_bot.party.outbox import Outbox
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens.screen import Screen, shortened

# What Telegram sends with /start when the link was followed.
INVITATION = "game"
_LONGEST_RELAY = 1500


def link_to_private_chat(visit: Visit) -> None:
    visit.link = f"https://t.me/{visit.bot_name}?start={INVITATION}"


def secret_tables(room: Room) -> list[Table]:
    """The games in which the owner of this private chat has a board here."""
    return [table for table in room.attended() if room.chat.id in table.private_phones()]


def chat_changed(room: Room) -> None:
    """The bot can write to this person now, or no longer can. Their groups' boards say so."""
    for table in room.attended():
        if table.presenter.secret_roles:
            table.redraw = True
            table.repost_for.add(room.chat.id)


def relay(visit: Visit, table: Table) -> None:
    person = visit.person
    team = table.private_phones() - {person.id}
    if not team:
        raise DeclinedError("use_buttons")
    name = table.seats[table.seats_of(person.id)[0]].shown
    text = table.words("private.relayed", name=name, text=shortened(visit.text, _LONGEST_RELAY))
    for user in team - {table.seats[seat].user for seat in table.unreachable()}:
        Outbox(table.store, user, 0, table.now).reply(Screen(text=text))
