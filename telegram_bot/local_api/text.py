"""Telegram's HTML, and the entities that Telegram finds in plain text by itself."""

import re
from collections.abc import Mapping
from dataclasses import replace

from .errors import ApiError, bad_request
from .model import Entity, User

_ENTITY_OF_TAG = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_START_TAG = re.compile(rf"<[\w-]+(?P<attributes>(?:{_ATTRIBUTE.pattern})*)\s*>")
_END_TAG = re.compile(r"</([^\s>]*)\s*>")
_TAG_NAME = re.compile(r"<([^\s>]*)")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_SELF_EVIDENT = re.compile(
    r"""(?P<url>\bhttps?://[^\s<>"]*[^\s<>".,:;!?)])"""
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)
_OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time"}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(html: str, users: Mapping[int, User]) -> tuple[str, list[Entity]]:
    """The plain text and its entities, outer ones first."""
    text = ""
    entities: list[Entity] = []
    open_tags: list[tuple[str, int]] = []
    position = 0
    while (bracket := html.find("<", position)) >= 0:
        text += _unescape(html[position:bracket])
        where = f"at byte offset {len(html[:bracket].encode())}"
        if end_tag := _END_TAG.match(html, bracket):
            if not open_tags:
                raise _unparsable(f"Unexpected end tag {where}")
            name, index = open_tags.pop()
            if end_tag[1].lower() not in (name, ""):
                raise _unparsable(f'Unmatched end tag {where}, expected "</{name}>", found "{end_tag[0]}"')
            entities[index] = replace(entities[index], length=utf16_length(text) - entities[index].offset)
            position = end_tag.end()
        else:
            name, attributes, position = _read_start_tag(html, bracket, where)
            open_tags.append((name, len(entities)))
            entities.append(_open_entity(name, attributes, utf16_length(text), users))
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    return text + _unescape(html[position:]), _merge_code_blocks([each for each in entities if each.type])


def trim(text: str, entities: list[Entity]) -> tuple[str, list[Entity]]:
    """Drop white space at both ends, and the entities that are left with no text."""
    trimmed = text.strip()
    shift = utf16_length(text) - utf16_length(text.lstrip())
    size = utf16_length(trimmed)
    kept = []
    for entity in entities:
        start, end = max(0, entity.offset - shift), min(size, entity.offset + entity.length - shift)
        if start < end:
            kept.append(replace(entity, offset=start, length=end - start))
    return trimmed, kept


def with_detected_entities(text: str, marked: list[Entity]) -> list[Entity]:
    """Add the commands, addresses and @names that stand outside code and links."""
    opaque = [(each.offset, each.offset + each.length) for each in marked if each.type in _OPAQUE]
    entities = list(marked)
    for match in _SELF_EVIDENT.finditer(text):
        offset, length = utf16_length(text[: match.start()]), utf16_length(match[0])
        if not any(start < offset + length and offset < end for start, end in opaque):
            entities.append(Entity(str(match.lastgroup), offset, length))
    return sorted(entities, key=lambda entity: (entity.offset, -entity.length))


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")


def _unescape(html: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x10FFFF else match[0]

    return _REFERENCE.sub(character, html)


def _read_start_tag(html: str, bracket: int, where: str) -> tuple[str, dict[str, str], int]:
    named = _TAG_NAME.match(html, bracket)
    name = named[1].lower() if named else ""
    if name not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}" {where}')
    tag = _START_TAG.match(html, bracket)
    if not tag:
        raise _unparsable(f"Unclosed start tag {where}")
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag["attributes"])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    return name, attributes, tag.end()


def _open_entity(tag: str, attributes: dict[str, str], offset: int, users: Mapping[int, User]) -> Entity:
    entity = Entity(_ENTITY_OF_TAG[tag], offset, 0)
    match tag:
        case "a":
            return _link(entity, attributes.get("href", ""), users)
        case "blockquote" if "expandable" in attributes:
            return replace(entity, type="expandable_blockquote")
        case "code" if attributes.get("class", "").startswith("language-"):
            return replace(entity, language=attributes["class"].removeprefix("language-"))
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
            return replace(entity, custom_emoji_id=attributes["emoji-id"])
        case "tg-time":
            unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
            if not re.fullmatch("[0-9]{1,10}", unix) or not _TIME_FORMAT.fullmatch(time_format):
                raise _unparsable("Invalid date or date format used")
            return replace(entity, unix_time=int(unix), date_time_format=time_format or None)
    return entity


def _link(entity: Entity, href: str, users: Mapping[int, User]) -> Entity:
    """Telegram shows a link that leads nowhere as plain text; an empty type marks that."""
    if mention := _USER_LINK.fullmatch(href):
        user = users.get(int(mention[1]))
        return replace(entity, type="text_mention" if user else "", user=user)
    if href.startswith(("http://", "https://", "tg://")):
        return replace(entity, url=href)
    return replace(entity, type="")


def _merge_code_blocks(entities: list[Entity]) -> list[Entity]:
    """<pre><code class="language-x"> is one entity."""
    merged: list[Entity] = []
    for entity in entities:
        if entity.type == "code" and merged and merged[-1] == Entity("pre", entity.offset, entity.length):
            merged[-1] = replace(entity, type="pre")
        else:
            merged.append(entity)
    return merged
