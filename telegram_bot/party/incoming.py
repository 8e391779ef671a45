"""An update, cut down to what the host needs. This is what the inbox stores."""

from enum import StrEnum

from pydantic import BaseModel


class Kind(StrEnum):
    COMMAND = "command"
    TAP = "tap"
    # Said to the bot: as a reply to it, or in a private chat.
    TEXT = "text"
    VOICE = "voice"
    # Anything else that people post, which matters only because it buries the board.
    CHATTER = "chatter"
    BOT_ADDED = "bot_added"
    BOT_REMOVED = "bot_removed"
    MEMBER_LEFT = "member_left"
    MIGRATED = "migrated"


class Person(BaseModel):
    id: int
    first_name: str
    full_name: str
    username: str | None = None
    language: str | None = None


class Incoming(BaseModel):
    kind: Kind
    chat_id: int
    topic: int = 0
    # None for a channel or an anonymous admin.
    sender: Person | None = None
    anonymous_admin: bool = False
    message_id: int | None = None
    # Message ids count up within this chat alone, so a gap shows messages that the bot never saw.
    counts_messages: bool = False
    command: str = ""
    # The command named this bot, or came in a private chat.
    addressed: bool = False
    # A command's arguments, a tap's data, or what was said.
    text: str = ""
    tap_id: str | None = None
    # Who was replied to or mentioned, or has left; for a migration, the new chat.
    about: int | None = None

    @property
    def private(self) -> bool:
        return self.chat_id > 0
