"""A running game keeps the content that it began with, stored once under its hash."""

import hashlib
from collections import OrderedDict
from typing import Any

from pydantic import BaseModel
from sqlmodel import Session, select

from telegram_bot.storage.tables import Content

_KEPT_IN_MEMORY = 16
_opened: OrderedDict[str, BaseModel] = OrderedDict()


def keep(session: Session, content: BaseModel) -> str:
    known = next((digest for digest, opened in _opened.items() if opened is content), None)
    digest = known or hashlib.sha256(content.model_dump_json().encode()).hexdigest()
    if session.exec(select(Content.hash).where(Content.hash == digest)).first() is None:
        session.add(Content(hash=digest, body=content.model_dump_json()))
        session.flush()
    _remember(digest, content)
    return digest


def fetch(session: Session, digest: str, content_type: type[BaseModel]) -> Any:
    content = _opened.get(digest) or content_type.model_validate_json(session.get_one(Content, digest).body)
    _remember(digest, content)
    return content


def _remember(digest: str, content: BaseModel) -> None:
    _opened[digest] = content
    _opened.move_to_end(digest)
    while len(_opened) > _KEPT_IN_MEMORY:
        _opened.popitem(last=False)
