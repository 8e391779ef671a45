"""The party as JSON for the page."""

from telegram_bot.local_api import Chat, Command, Message, StoredFile, User, World
from telegram_bot.local_api.model import Json

from .party import Party


def party_json(party: Party) -> Json:
    world, group = party.world, party.group
    return {
        "now": world.now(),
        "bot": {"id": world.bot.id, "name": world.bot.full_name, "username": world.bot.username},
        "group": {
            "title": group.title,
            "members": sum(map(group.has, world.users.values())),
            "messages": _messages_json(group, world.bot),
        },
        "people": [_person_json(world, group, person) for person in party.people],
    }


def command_menu(world: World, chat: Chat, person: User) -> list[Command]:
    """The narrowest scope that has commands wins, and within it the person's language."""
    scopes: list[tuple[str, int | None]] = [
        ("chat_administrators", chat.id),
        ("chat", chat.id),
        ("all_chat_administrators", None),
        ("all_private_chats" if chat.is_private else "all_group_chats", None),
        ("default", None),
    ]
    for scope, chat_id in scopes:
        if scope.endswith("administrators") and not chat.is_admin(person):
            continue
        for language in (person.language_code or "", ""):
            if commands := world.commands.get((scope, chat_id, language)):
                return commands
    return []


def _person_json(world: World, group: Chat, person: User) -> Json:
    private = world.private_chat(person)
    return {
        "id": person.id,
        "name": person.full_name,
        "language": person.language_code,
        "messages": _messages_json(private, world.bot),
        "group_menu": list(map(vars, command_menu(world, group, person))),
        "private_menu": list(map(vars, command_menu(world, private, person))),
    }


def _messages_json(chat: Chat, bot: User) -> list[Json]:
    return [_message_json(message, bot) for message in chat.messages]


def _message_json(message: Message, bot: User) -> Json:
    return {
        "id": message.id,
        "sender": {"id": message.sender.id, "name": message.sender.full_name},
        "date": message.date,
        "service": _service_text(message),
        "text": message.text,
        "entities": [vars(entity) | {"user": None} for entity in message.entities],
        "buttons": [list(map(vars, row)) for row in message.buttons],
        "file": _file_json(message.file) if message.file else None,
        "reply_to": message.reply_to.id if message.reply_to else None,
        "unheard": not message.reached_bot and message.sender != bot and message.chat.has(bot),
    }


def _file_json(file: StoredFile) -> Json:
    shown = {name: getattr(file, name) for name in ("kind", "name", "width", "height", "duration")}
    return shown | {"url": f"/files/{file.file_id}", "size": len(file.data)}


def _service_text(message: Message) -> str | None:
    match message.service:
        case None:
            return None
        case {"new_chat_members": [member]}:
            own_doing, done_to = "joined the group", "added"
        case {"left_chat_member": member}:
            own_doing, done_to = "left the group", "removed"
        case _:
            return "The group changed"
    deed = own_doing if member["id"] == message.sender.id else f"{done_to} {member['first_name']}"
    return f"{message.sender.full_name} {deed}"
