"""Which chats the bot may look into and write to."""

from .errors import bad_request, forbidden
from .model import Chat, Json
from .state import State


def visible_chat(state: State, params: Json) -> Chat:
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = state.chats.get(params["chat_id"])
    if not chat:
        raise bad_request("chat not found")
    if chat.is_private:
        return chat
    if state.bot.id not in chat.statuses:
        raise bad_request("chat not found")
    if chat.deleted:
        raise forbidden("the group chat was deleted")
    if chat.upgraded_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.upgraded_to.id
        )
    if chat.status(state.bot) == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if not chat.has(state.bot):
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def writable_chat(state: State, params: Json) -> Chat:
    chat = visible_chat(state, params)
    if chat.deleted:
        raise forbidden("user is deactivated")
    if chat.status(state.bot) == "kicked":
        raise forbidden("bot was blocked by the user")
    if not chat.has(state.bot):
        raise forbidden("bot can't initiate conversation with a user")
    return chat


def open_topic(state: State, chat: Chat, topic: int | None) -> int | None:
    if not topic:
        return None
    if topic not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[topic].closed and not chat.is_admin(state.bot):
        raise bad_request("TOPIC_CLOSED")
    return topic


def require_right(chat: Chat, kind: str) -> None:
    """`kind` is "text" or a kind of file."""
    right, words = {
        "text": ("text", "text messages"),
        "photo": ("photos", "photos"),
        "voice": ("voice", "voice notes"),
        "document": ("documents", "documents"),
    }[kind]
    if right not in chat.forbidden:
        return
    if chat.is_private and kind == "voice":
        raise bad_request("VOICE_MESSAGES_FORBIDDEN")
    raise bad_request(f"not enough rights to send {words} to the chat")
