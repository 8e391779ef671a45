"""Every message exists in every language, with the same placeholders and sound HTML."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError

from telegram_bot.faults import Fault, text_faults
from telegram_bot.language.catalogs import FALLBACK, read_catalog

_TAGS = {"b", "i", "u", "s", "code", "blockquote"}


def catalog_faults(locales: Path) -> Iterator[Fault]:
    for model_path in sorted((locales / FALLBACK).glob("*.po")):
        for folder in sorted(each for each in locales.iterdir() if each.is_dir()):
            path = folder / model_path.name
            try:
                yield from _compare(path, read_catalog(path), read_catalog(model_path))
            except PoFileError as error:
                yield Fault(path, error.lineno + 1, str(error))
            except (OSError, UnicodeError) as error:
                yield Fault(path, 1, f"cannot be read: {error}")


def _compare(path: Path, catalog: Catalog, model: Catalog) -> Iterator[Fault]:
    expected = {_key(message): message for message in model if message.id}
    found = {_key(message): message for message in catalog if message.id}
    for key in sorted(expected.keys() - found.keys()):
        yield Fault(path, 1, f"{key}: missing")
    for key, message in found.items():
        causes = (
            _causes(message, expected[key], catalog) if key in expected else ["not in the English catalog"]
        )
        for cause in causes:
            yield Fault(path, message.lineno or 1, f"{key}: {cause}")


def _causes(message: Message, model: Message, catalog: Catalog) -> Iterator[str]:
    forms = _forms(message)
    if message.fuzzy:
        yield "is marked fuzzy, so it would not be used"
    if len(forms) != (wanted := catalog.num_plurals if model.pluralizable else 1):
        yield f"needs {wanted} forms"
    for form in forms:
        yield from text_faults(form, _forms(model)[-1])
        try:
            tags = {element.tag for element in ElementTree.fromstring(f"<b>{form}</b>").iter()}
        except ElementTree.ParseError:
            yield "is not sound HTML"
        else:
            yield from (f"Telegram has no <{tag}>" for tag in sorted(tags - _TAGS))
        if re.match(r"(<[^>]+>)*🏁", form) and not _key(message).endswith(".over"):
            yield "only a game's last message starts with 🏁"


def _key(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or ())
