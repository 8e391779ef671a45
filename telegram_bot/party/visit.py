"""One update being handled: who asks, what they may do, and how they are answered."""

from dataclasses import dataclass

from markupsafe import Markup

from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.party.incoming import Incoming, Kind, Person
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.screens.screen import Screen, shortened

LONGEST_TOAST = 190


class AdminUnknownError(Exception):
    """Only Telegram knows. The update is handled again once it has been asked, outside the transaction."""


@dataclass(frozen=True)
class TapAnswer:
    toast: str = ""
    link: str | None = None


class Visit:
    def __init__(self, room: Room, incoming: Incoming, bot_name: str, admin: bool | None) -> None:
        self.room, self.incoming, self.bot_name = room, incoming, bot_name
        self._admin = True if incoming.private or incoming.anonymous_admin else admin
        self.toast = ""
        # A t.me link that a tap opens.
        self.link: str | None = None
        # A group's game, if that is what a private chat is talking about.
        self.table: Table | None = None
        # Where a refusal points, if not at the message that asked.
        self.point_at: int | None = None

    @property
    def words(self) -> Words:
        return self.table.words if self.table else self.room.words

    @property
    def text(self) -> str:
        return self.incoming.text

    @property
    def tapped(self) -> bool:
        return self.incoming.kind is Kind.TAP

    @property
    def person(self) -> Person:
        if self.incoming.sender is None:
            raise DeclinedError("not_a_person")
        return self.incoming.sender

    @property
    def is_admin(self) -> bool:
        if self._admin is None:
            raise AdminUnknownError
        return self._admin

    def plays_at(self, table: Table) -> bool:
        return self.incoming.sender is not None and self.person.id in table.phones()

    def has_opened(self, table: Table) -> bool:
        return self.incoming.sender is not None and self.person.id == table.row.opener

    def is_in_charge_of(self, table: Table) -> bool:
        return self.has_opened(table) or (table.chat is self.room.chat and self.is_admin)

    def require_player(self, table: Table) -> None:
        if not (self.plays_at(table) or self.is_in_charge_of(table)):
            raise DeclinedError("refused.not_playing")

    def show(self, screen: Screen) -> None:
        self.room.outbox.reply(screen)

    def answer(self, text: Markup) -> None:
        """A tap gets a toast, which is free; anything else gets a reply."""
        if self.tapped:
            self.toast = shortened(text.striptags(), LONGEST_TOAST)
        else:
            self.room.outbox.reply(Screen(text=text), self.point_at or self.incoming.message_id)
