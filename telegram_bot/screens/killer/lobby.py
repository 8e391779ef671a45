"""What a lobby can choose, and the set-up that follows from it."""

from collections.abc import Collection

from rules.city_killer.motives import BEGINNERS
from rules.city_killer.state import Level, Pace, Setup, Side
from telegram_bot.content.city import CityBox
from telegram_bot.language.options import SECONDS, read_options
from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.screens.presenter import SLOW, Options

PLAYED = "game"
PACES = {
    "relaxed": Pace(killer=300, detective=600, city=180, answer=60),
    "quick": Pace(killer=120, detective=240, city=60, answer=30),
    "untimed": Pace(),
}
# Nobody watches a slow game's chat, so an answer may take a while.
SLOW_PACE = Pace(answer=300)
# Each option's words, in the order in which its button steps through them.
CHOICES = {
    "pace": tuple(PACES),
    "killer": ("lot", "bot"),
    "level": ("normal", "hard", "easy"),
    "figurant": ("figurant", "nofigurant"),
    "motives": ("beginner", "mixed"),
}


def defaults(played: Collection[str]) -> Options:
    first = PLAYED not in played
    gentle = {"figurant": "nofigurant"} if first else {"motives": "mixed"}
    return {name: words[0] for name, words in CHOICES.items()} | gentle | {"teaching": first}


def read(text: str, words: Words, current: Options) -> Options:
    """A time in place of a pace is the time for every phase."""
    flags = [word for choices in CHOICES.values() for word in choices]
    found = read_options(text, words, "killer.usage", counted=[SECONDS], flags=flags)
    options = dict(current)
    for name, choices in CHOICES.items():
        named = [found[SECONDS]] if name == "pace" and SECONDS in found else []
        match [*named, *(word for word in choices if word in found)]:
            case [only]:
                options[name] = only
            case [_, _, *_]:
                raise DeclinedError("killer.usage")
    return options


def buttons(options: Options, words: Words) -> list[tuple[str, str]]:
    result = []
    for name, choices in CHOICES.items():
        value = options[name]
        if name == "pace" and options.get(SLOW):
            continue
        label = words.plain(f"killer.option.{value}") if value in choices else f"⏱ {words.duration(value)}"
        result.append((label, choices[(choices.index(value) + 1) % len(choices) if value in choices else 0]))
    return result


def setup(options: Options, content: CityBox, deductions: bool) -> Setup:
    return Setup(
        residents=[resident.plain for resident in content.residents.residents],
        motives=list(BEGINNERS) if options["motives"] == "beginner" else [],
        figurant=options["figurant"] == "figurant",
        bot_kills=options["killer"] == "bot",
        levels=dict.fromkeys(Side, Level(options["level"])),
        pace=SLOW_PACE if options.get(SLOW) else _pace(options["pace"]),
        slow=bool(options.get(SLOW)),
        deductions=deductions,
        teaching=options["teaching"],
    )


def _pace(choice: str | int) -> Pace:
    if isinstance(choice, str):
        return PACES[choice]
    return Pace(killer=choice, detective=choice, city=choice, answer=min(choice, PACES["relaxed"].answer))
