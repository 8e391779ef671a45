"""Option words after a command: `30m`, `1h 30min`, `2 rounds`, `box`."""

import re
from collections.abc import Iterable, Sequence

from telegram_bot.language.words import DeclinedError, Words, fold

SECONDS = "seconds"
SHORTEST, LONGEST = 10, 24 * 3600
_UNIT_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
_TOKEN = re.compile(r"(?P<number>[-−]?[0-9]+(?:[.,][0-9]+)?)|[^\W\d]+(?:-[^\W\d]+)*|[^\s,.]")
_LONGEST_TEXT = 100


def read_options(
    text: str, words: Words, usage: str, *, counted: Sequence[str] = (), flags: Sequence[str] = ()
) -> dict[str, int]:
    """Amounts by unit, and 1 for each flag. A bare number counts the first unit. `usage` answers the rest."""
    if len(text) > _LONGEST_TEXT:
        raise DeclinedError(usage)
    units = [*counted, *_UNIT_SECONDS] if SECONDS in counted else counted
    meanings = {spelling: name for name in (*units, *flags) for spelling in words.spellings(name)}
    fillers = words.spellings("filler")
    tokens = [match for match in _TOKEN.finditer(hyphenated(text, meanings)) if match[0] not in fillers]
    found: dict[str, float] = {}
    while tokens:
        token = tokens.pop(0)
        if meanings.get(token[0]) in flags:
            found[meanings[token[0]]] = 1
            continue
        if not token["number"] or not counted:
            raise DeclinedError(usage)
        amount = float(token[0].replace("−", "-").replace(",", "."))
        unit = meanings[tokens.pop(0)[0]] if tokens and meanings.get(tokens[0][0]) in units else None
        if unit in _UNIT_SECONDS and amount >= 0:
            found[SECONDS] = found.get(SECONDS, 0) + round(amount * _UNIT_SECONDS[unit])
        elif (name := unit or counted[0]) not in (*found, *_UNIT_SECONDS) and amount.is_integer():
            found[name] = amount
        else:
            raise DeclinedError(usage)
    if not SHORTEST <= found.get(SECONDS, SHORTEST) <= LONGEST:
        raise DeclinedError("option.duration", least=words.duration(SHORTEST), most=words.duration(LONGEST))
    return {name: int(amount) for name, amount in found.items()}


def hyphenated(text: str, spellings: Iterable[str]) -> str:
    """Folded, and with hyphens where a spelling such as `no-clock` was typed with spaces."""
    folded = " ".join(fold(text).split())
    for spelling in spellings:
        if "-" in spelling:
            folded = re.sub(rf"\b{re.escape(spelling.replace('-', ' '))}\b", spelling, folded)
    return folded
