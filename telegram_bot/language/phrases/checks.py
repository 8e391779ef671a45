"""Every grammar has the concepts of the English one, and keeps to the notation."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from telegram_bot.faults import Fault
from telegram_bot.language.catalogs import FALLBACK
from telegram_bot.language.phrases.grammar import FOLDER, LANGUAGE_FILE, Language, Loader
from telegram_bot.language.phrases.notation import WORD_LIST, Notation, NotationError
from telegram_bot.language.phrases.spelling import Spelling

# Each language has its own spans of time, and need not have a word for every other language.
_OPTIONAL = re.compile(r"time\.[0-9]+|language\.\w+")


class _Entry(NamedTuple):
    path: Path
    row: int
    value: Any


class _UnreadableError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def grammar_faults(locales: Path) -> Iterator[Fault]:
    model = locales / FALLBACK / FOLDER
    if not model.is_dir():
        return
    expected: dict[str, _Entry] = {}
    # English goes first, and is the measure of the others.
    for folder in [model, *sorted({each / FOLDER for each in locales.iterdir() if each.is_dir()} - {model})]:
        try:
            language, concepts = _language(folder / LANGUAGE_FILE), _concepts(folder)
        except _UnreadableError as error:
            yield error.fault
            continue
        if folder == model:
            expected = concepts
        yield from _compare(folder, concepts, expected or concepts)
        yield from _notation_faults(language, concepts)


def _compare(folder: Path, found: Mapping[str, _Entry], expected: Mapping[str, _Entry]) -> Iterator[Fault]:
    for name in sorted(found.keys() ^ expected.keys()):
        if name.startswith(WORD_LIST) or _OPTIONAL.fullmatch(name):
            continue
        if name in found:
            yield Fault(found[name].path, found[name].row, f"{name}: not in the English grammar")
        else:
            yield Fault(folder / expected[name].path.name, 1, f"{name}: missing")


def _notation_faults(language: Language, concepts: Mapping[str, _Entry]) -> Iterator[Fault]:
    word_lists = {name: entry.value for name, entry in concepts.items() if name.startswith(WORD_LIST)}
    notation = Notation(Spelling(language.foldings, language.endings).fold, word_lists)
    for name, entry in concepts.items():
        try:
            if not notation.patterns(name, name if name in word_lists else entry.value):
                yield Fault(entry.path, entry.row, f"{name}: is empty")
        except NotationError as error:
            yield Fault(entry.path, entry.row, f"{name}: {error}")


def _language(path: Path) -> Language:
    entries = dict(_entries(path))
    try:
        return Language.model_validate({name: entry.value for name, entry in entries.items()})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        row = entries[name].row if name in entries else 1
        raise _UnreadableError(Fault(path, row, f"{name}: {first['msg']}")) from None


def _concepts(folder: Path) -> dict[str, _Entry]:
    concepts: dict[str, _Entry] = {}
    for path in sorted(set(folder.glob("*.yaml")) - {folder / LANGUAGE_FILE}):
        for name, entry in _entries(path):
            if name in concepts or not isinstance(entry.value, str):
                cause = (
                    "stands twice" if name in concepts else "must be text, with commas between its patterns"
                )
                raise _UnreadableError(Fault(path, entry.row, f"{name}: {cause}"))
            concepts[name] = entry
    return concepts


def _entries(path: Path) -> list[tuple[str, _Entry]]:
    try:
        loader = Loader(path.read_text("utf-8"))
        root = loader.get_single_node()
        if not isinstance(root, yaml.MappingNode):
            raise _UnreadableError(Fault(path, 1, "must be a YAML mapping"))
        return [
            (str(key.value), _Entry(path, key.start_mark.line + 1, loader.construct_object(value, deep=True)))
            for key, value in root.value
        ]
    except yaml.MarkedYAMLError as error:
        row = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _UnreadableError(Fault(path, row, f"is not valid YAML: {error.problem}")) from None
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise _UnreadableError(Fault(path, 1, f"cannot be read: {error}")) from None
