"""`tamada check`."""

from argparse import Namespace
from pathlib import Path

from telegram_bot.content.cards import CardText
from telegram_bot.content.checks import Inspection
from telegram_bot.content.documents import ContentError, Document
from telegram_bot.content.packs import LARGEST_FILE, Pack, PackError, read_pack
from telegram_bot.content.packs.columns import TEXTS
from telegram_bot.content.packs.drafts import as_typed
from telegram_bot.faults import Fault
from telegram_bot.language.catalogs import FALLBACK, languages
from telegram_bot.language.checks import catalog_faults
from telegram_bot.language.phrases.checks import grammar_faults
from telegram_bot.paths import shipped


def main(options: Namespace) -> int:
    path = options.path or shipped("content")
    if path.is_file() and not _is_content(path):
        return _check_pack(path)
    if path.is_dir() and any(path.glob("*/*.po")):
        faults, read = _locale_faults(path), "the messages"
    else:
        inspection = Inspection(path)
        faults = [*inspection.faults, *([] if options.path else _locale_faults(shipped("locales")))]
        cards = sum(len(deck.cards) for deck in inspection.decks)
        read = f"{len(inspection.files)} files, {cards} cards, {len(inspection.cases)} cases"
    print("\n".join(map(str, faults)) or f"No faults in {read}.")
    return 1 if faults else 0


def _locale_faults(locales: Path) -> list[Fault]:
    return [*catalog_faults(locales), *grammar_faults(locales)]


def _is_content(path: Path) -> bool:
    """Tamada's own content has stricter rules than a pack. Outside `content/`, its form gives it away."""
    if path.resolve().is_relative_to(shipped("content").resolve()):
        return True
    try:
        data = Document(path).data
    except ContentError:
        return False
    if isinstance(cards := data.get("cards"), list):
        return bool(cards) and all(isinstance(card, dict) and _is_complete(card) for card in cards)
    if data.keys() & {"riddle", "scenes"}:
        return "id" in data and "keys" not in data and _has_every_language(data.get("title"))
    return bool(data.keys() & {"forfeits", "residents", "scenarios", "details", "concepts"})


def _is_complete(card: dict[str, object]) -> bool:
    fields = TEXTS if card.get("colour") == "red" else ["text"]
    return "id" in card and all(_has_every_language(card.get(field)) for field in fields)


def _has_every_language(text: object) -> bool:
    return isinstance(text, dict) and text.keys() >= set(languages())


def _check_pack(path: Path) -> int:
    try:
        with path.open("rb") as file:
            pack = read_pack(file.read(LARGEST_FILE + 1), path.name, FALLBACK)
    except OSError as error:
        print(Fault(path, 1, f"cannot be read: {error.strerror}"))
        return 1
    except PackError as error:
        print(Fault(path, error.row or 1, f"sheet {error.sheet}: " * bool(error.sheet) + error.cause))
        return 1
    print(_summary(pack))
    return 0


def _summary(pack: Pack) -> str:
    if not pack.case:
        skipped = [f"Skipped the unknown column “{title}”." for title in pack.skipped]
        return "\n".join([*map(_line, pack.cards), *skipped, f"No faults in {len(pack.cards)} cards."])
    titles = [f"title ({language}): {title}" for language, title in pack.case.title.items()]
    keys = "with" if pack.keys else "without"
    return "\n".join([*titles, f"No faults in the case {pack.case.id}, {keys} keys."])


def _line(card: CardText) -> str:
    shots = f"{card.shots} shot" + "s" * (card.shots > 1)
    marks = [card.colour, *[shots] * bool(card.shots), *["group"] * card.group, *card.tags]
    texts = [
        f"{field} ({language}): {as_typed(text)}".replace("\n", "\\n")
        for field in TEXTS
        for language, text in (getattr(card, field) or {}).items()
    ]
    return " | ".join([", ".join(marks), *texts])
