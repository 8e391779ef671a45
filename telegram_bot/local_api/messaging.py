"""The Bot API methods that send, edit and delete messages."""

from dataclasses import dataclass

from . import wire
from .access import open_topic, require_right, writable_chat
from .errors import bad_request
from .keyboards import parse_keyboard
from .media import is_ogg_opus, picture_size
from .model import Chat, Entity, FileKind, Json, Message, StoredFile
from .params import Upload, integer
from .state import State
from .text import parse_html, trim, utf16_length, with_detected_entities

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
ENTITY_LIMIT = 100
PHOTO_BYTES = 10 * 1024 * 1024
UPLOAD_BYTES = 50 * 1024 * 1024
DELETABLE_SECONDS = 48 * 60 * 60


@dataclass(frozen=True)
class _Words:
    text: str
    html: str | None
    entities: list[Entity]


def send_message(state: State, params: Json) -> Json:
    return _send(state, params, None)


def send_photo(state: State, params: Json) -> Json:
    return _send(state, params, "photo")


def send_voice(state: State, params: Json) -> Json:
    return _send(state, params, "voice")


def send_document(state: State, params: Json) -> Json:
    return _send(state, params, "document")


def edit_message_text(state: State, params: Json) -> Json:
    message = _own_message(state, params)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(state, params, message, _words(state, params, "text"), None)


def edit_message_caption(state: State, params: Json) -> Json:
    message = _own_message(state, params)
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return _edit(state, params, message, _words(state, params, "caption"), message.file)


def edit_message_media(state: State, params: Json) -> Json:
    message = _own_message(state, params)
    media = params.get("media", {})
    kind = media.get("type")
    if kind not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: type must be photo or document")
    if message.voice:
        raise bad_request("message media can't be edited")
    require_right(message.chat, kind)
    words = _words(state, media, "caption")
    return _edit(state, params, message, words, _file(state, params, kind, media.get("media")))


def edit_message_reply_markup(state: State, params: Json) -> Json:
    message = _own_message(state, params)
    return _edit(state, params, message, _Words(message.text, message.html, message.entities), message.file)


def delete_message(state: State, params: Json) -> bool:
    chat = writable_chat(state, params)
    message = chat.find(params.get("message_id", 0))
    if not message:
        raise bad_request("message to delete not found")
    allowed = message.sender == state.bot or chat.is_private or chat.is_admin(state.bot)
    if not allowed or state.now() - message.date > DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    chat.messages.remove(message)
    return True


def _send(state: State, params: Json, kind: FileKind | None) -> Json:
    chat = writable_chat(state, params)
    require_right(chat, kind or "text")
    reply_to = _replied_message(chat, params)
    topic = open_topic(state, chat, params.get("message_thread_id") or (reply_to.topic if reply_to else None))
    words = _words(state, params, "caption" if kind else "text")
    buttons = parse_keyboard(params.get("reply_markup"), state.bot)
    file = _file(state, params, kind, params.get(kind)) if kind else None
    state.flood.charge(chat, state.now())
    message = state.append_message(chat, state.bot, topic=topic, reply_to=reply_to)
    message.text, message.html, message.entities = words.text, words.html, words.entities
    message.buttons, message.file = buttons, file
    message.silent = params.get("disable_notification", False)
    return wire.message_json(message)


def _edit(state: State, params: Json, message: Message, words: _Words, file: StoredFile | None) -> Json:
    # As on Telegram, an edit that names no keyboard removes the old one.
    buttons = parse_keyboard(params.get("reply_markup"), state.bot)
    before = (message.text, message.entities, message.buttons, message.file)
    if (words.text, words.entities, buttons, file) == before:
        raise bad_request(
            "message is not modified: specified new message content and reply markup "
            "are exactly the same as a current content and reply markup of the message"
        )
    state.flood.charge(message.chat, state.now())
    message.text, message.html, message.entities = words.text, words.html, words.entities
    message.buttons, message.file = buttons, file
    message.edits += 1
    message.edit_date = state.now()
    return wire.message_json(message)


def _own_message(state: State, params: Json) -> Message:
    message = writable_chat(state, params).find(params.get("message_id", 0))
    if not message:
        raise bad_request("message to edit not found")
    if message.sender != state.bot or message.service:
        raise bad_request("message can't be edited")
    return message


def _replied_message(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or params | {"message_id": params.get("reply_to_message_id")}
    if not reply.get("message_id"):
        return None
    message = chat.find(integer("message_id", reply["message_id"]))
    if not message and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _words(state: State, fields: Json, name: str) -> _Words:
    source = str(fields.get(name, ""))
    mode = str(fields.get("parse_mode") or "").lower()
    if mode not in ("", "html") or fields.get("entities") or fields.get("caption_entities"):
        raise bad_request("unsupported parse_mode: the local server knows only HTML and plain text")
    text, entities = trim(*parse_html(source, state.users)) if mode else trim(source, [])
    if name == "text" and not text:
        raise bad_request("message text is empty")
    if name == "text" and utf16_length(text) > TEXT_LIMIT:
        raise bad_request("message is too long")
    if name == "caption" and utf16_length(text) > CAPTION_LIMIT:
        raise bad_request("message caption is too long")
    if len(entities) > ENTITY_LIMIT:
        raise bad_request("ENTITIES_TOO_LONG")
    return _Words(text, source or None, with_detected_entities(text, entities))


def _file(state: State, params: Json, kind: FileKind, source: object) -> StoredFile:
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.get(source.removeprefix("attach://"))
    if isinstance(source, Upload):
        mime_type = _checked_mime_type(source, kind)
        return state.files.add(kind, source.data, source.name, mime_type, params.get("duration", 0))
    if not isinstance(source, str):
        raise bad_request(f"there is no {kind} in the request")
    if source not in state.files:
        raise bad_request("wrong file identifier/HTTP URL specified")
    file = state.files[source]
    if file.kind != kind:
        raise bad_request(f"can't use file of type {file.kind.title()} as {kind.title()}")
    return file


def _checked_mime_type(upload: Upload, kind: FileKind) -> str:
    if not upload.data:
        raise bad_request("file must be non-empty")
    if len(upload.data) > (PHOTO_BYTES if kind == "photo" else UPLOAD_BYTES):
        raise bad_request(f"file of size {len(upload.data)} bytes is too big for a {kind}")
    if kind == "photo":
        short, long = sorted(picture_size(upload.data))
        if not short:
            raise bad_request("IMAGE_PROCESS_FAILED")
        if short + long > 10_000 or long > 20 * short:
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        return "image/png" if upload.data.startswith(b"\x89PNG") else "image/jpeg"
    if kind == "voice":
        if not is_ogg_opus(upload.data):
            raise bad_request("a voice note must be OGG/Opus")
        return "audio/ogg"
    return upload.mime_type
