"""`tamada check`."""

from argparse import Namespace

from telegram_bot.content.checks import Inspection
from telegram_bot.language.checks import catalog_faults
from telegram_bot.paths import shipped


def main(options: Namespace) -> int:
    path = options.path or shipped("content")
    if path.is_dir() and any(path.glob("*/*.po")):
        faults, read = list(catalog_faults(path)), "the messages"
    else:
        inspection = Inspection(path)
        faults = [*inspection.faults, *([] if options.path else catalog_faults(shipped("locales")))]
        cards = sum(len(deck.cards) for deck in inspection.decks)
        read = f"{len(inspection.files)} files, {cards} cards, {len(inspection.cases)} cases"
    print("\n".join(map(str, faults)) or f"No faults in {read}.")
    return 1 if faults else 0
