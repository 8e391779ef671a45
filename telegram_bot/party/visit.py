"""One update being handled: who asks, what they may do, and how they are answered."""

from dataclasses import dataclass

from markupsafe import Markup

from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.party.incoming import Incoming, Kind, Person
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.screens.screen import Screen, paragraphs, shortened

LONGEST_TOAST = 190
# Of a transcript: on top of an answer, and as a message of its own.
_LONGEST_PREFACE, _LONGEST_ECHO = 300, 3000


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
        # The person has said yes to "are you sure".
        self.confirmed = False
        # A voice note's transcript, which the first answer shows.
        self.heard: str | None = None
        self.echoed = False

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

    def show(self, screen: Screen, reply_to: int | None = None) -> None:
        if self.heard and not self.echoed:
            self.echoed = True
            preface = self.words("talk.heard", text=shortened(self.heard, _LONGEST_PREFACE))
            screen = screen.model_copy(update={"text": paragraphs(preface, Markup(screen.text))})
        self.room.outbox.reply(screen, reply_to)

    def answer(self, text: Markup) -> None:
        """A tap gets a toast, which is free; anything else gets a reply."""
        if self.tapped:
            self.toast = shortened(text.striptags(), LONGEST_TOAST)
        else:
            self.show(Screen(text=text), self.point_at or self.incoming.message_id)

    def echo(self) -> None:
        """Shows a transcript that no answer has, ahead of the board that it leads to."""
        if self.heard and not self.echoed:
            text = self.words("talk.heard", text=shortened(self.heard, _LONGEST_ECHO))
            self.room.outbox.announce(Screen(text=text, silent=True), self.incoming.message_id)
