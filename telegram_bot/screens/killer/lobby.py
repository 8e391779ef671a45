"""What a lobby can choose, and the set-up that follows from it."""

import random
import re
from collections.abc import Sequence

from markupsafe import Markup

from rules.city_killer.difficulty import HANDICAPS
from rules.city_killer.motives import BEGINNERS
from rules.city_killer.state import Level, Pace, Setup, Side
from telegram_bot.content.city import CityBox
from telegram_bot.content.scenarios import shipped_scenarios
from telegram_bot.content.texts import in_language
from telegram_bot.language.options import SECONDS, read_options
from telegram_bot.language.words import DeclinedError, Words, fold
from telegram_bot.screens.killer import briefing, record
from telegram_bot.screens.presenter import SLOW, Options
from telegram_bot.screens.screen import lines

PLAYED = "game"
PACES = {
    "relaxed": Pace(killer=300, detective=600, city=180, answer=60),
    "quick": Pace(killer=120, detective=240, city=60, answer=30),
    "untimed": Pace(),
}
# Nobody watches a slow game's chat, so an answer may take a while.
SLOW_PACE = Pace(answer=300)
# The option `scenario` is one of these three words or a number. The word "scenario" alone draws one.
NONE, CAMPAIGN, SCENARIO, DIFFICULTY = "noscenario", "campaign", "scenario", "difficulty"
# Each option's words, in the order in which its button steps through them.
CHOICES = {
    "pace": tuple(PACES),
    "killer": ("lot", "bot"),
    "level": ("normal", "hard", "easy"),
    "figurant": ("figurant", "nofigurant"),
    "motives": ("beginner", "mixed"),
    "mode": ("logic", "intuition"),
    SCENARIO: (NONE, CAMPAIGN, SCENARIO),
}


def defaults(played: Sequence[str]) -> Options:
    gentle = {"motives": "mixed"} if PLAYED in played else {"figurant": "nofigurant"}
    firsts = {name: words[0] for name, words in CHOICES.items()}
    return firsts | gentle | progress(played) | {DIFFICULTY: record.last_difficulty(played)}


def progress(played: Sequence[str]) -> Options:
    """What follows from the group's record, and nobody chooses."""
    return {"teaching": PLAYED not in played, "chapters": record.chapters_won(played)}


def read(text: str, words: Words, current: Options) -> Options:
    """A time in place of a pace is the time for every phase."""
    options, text = dict(current), fold(text)
    text, difficulties = _numbered(text, words, DIFFICULTY, len(HANDICAPS))
    text, scenarios = _numbered(text, words, SCENARIO, len(shipped_scenarios()))
    flags = [word for choices in CHOICES.values() for word in choices]
    found = read_options(text, words, "killer.usage", counted=[SECONDS], flags=flags)
    numbers = {
        "pace": [found[SECONDS]] if SECONDS in found else [],
        SCENARIO: scenarios,
        DIFFICULTY: difficulties,
    }
    for name in (*CHOICES, DIFFICULTY):
        match [*numbers.get(name, ()), *(word for word in CHOICES.get(name, ()) if word in found)]:
            case [only]:
                options[name] = only
            case [_, _, *_]:
                raise DeclinedError("killer.usage")
    return options


def buttons(options: Options, words: Words) -> list[tuple[str, str]]:
    """An option that another one overrules has no button."""
    step, scenario, result = options[DIFFICULTY], options[SCENARIO], []
    overruled = {
        "pace": options.get(SLOW),
        "figurant": HANDICAPS[step].figurant is not None,
        "motives": scenario != NONE,
        SCENARIO: True,
    }
    for name, choices in CHOICES.items():
        if not overruled.get(name):
            value = options[name]
            label = (
                words.plain(f"killer.option.{value}") if value in choices else f"⏱ {words.duration(value)}"
            )
            result.append(
                (label, choices[(choices.index(value) + 1) % len(choices) if value in choices else 0])
            )
    stories = [*CHOICES[SCENARIO], *range(1, len(shipped_scenarios()) + 1)]
    following = stories[(stories.index(scenario) + 1) % len(stories)]
    key = "numbered" if isinstance(scenario, int) else scenario
    return [
        *result,
        (
            words.plain(f"killer.option.{key}", number=scenario),
            f"{SCENARIO} {following}" if isinstance(following, int) else str(following),
        ),
        (words.plain("killer.option.difficulty", number=step), f"{DIFFICULTY} {step % len(HANDICAPS) + 1}"),
    ]


def note(options: Options, words: Words) -> Markup:
    scenarios, choice = shipped_scenarios(), options[SCENARIO]
    number = options["chapters"] % len(scenarios) + 1 if choice == CAMPAIGN else choice
    story = []
    if isinstance(number, int):
        scenario = scenarios[number - 1]
        story = [
            briefing.title(scenario, number, words),
            Markup.escape(in_language(scenario.rule, words.language)),
        ]
    return lines(
        words(f"killer.lobby.{options['killer']}"),
        *story,
        words("killer.lobby.intuition") if options["mode"] == "intuition" else None,
        briefing.difficulty(options[DIFFICULTY], options["mode"] == "intuition", words),
    )


def setup(
    options: Options, content: CityBox, deductions: bool, played: Sequence[str], chance: random.Random
) -> Setup:
    number = _scenario(options[SCENARIO], len(content.scenarios), played, chance)
    plain = Setup(
        residents=[resident.plain for resident in content.residents.residents],
        motives=list(BEGINNERS) if options["motives"] == "beginner" else [],
        figurant=options["figurant"] == "figurant",
        intuition=options["mode"] == "intuition",
        difficulty=options[DIFFICULTY],
        bot_kills=options["killer"] == "bot",
        levels=dict.fromkeys(Side, Level(options["level"])),
        pace=SLOW_PACE if options.get(SLOW) else _pace(options["pace"]),
        slow=bool(options.get(SLOW)),
        scenario=number,
        campaign=options[SCENARIO] == CAMPAIGN,
        deductions=deductions,
        teaching=options["teaching"],
    )
    return content.scenarios[number - 1].laid_over(plain) if number else plain


def _scenario(choice: str | int, count: int, played: Sequence[str], chance: random.Random) -> int:
    if isinstance(choice, int):
        return choice
    if choice == CAMPAIGN:
        return record.chapters_won(played) % count + 1
    return chance.randint(1, count) if choice == SCENARIO else 0


def _pace(choice: str | int) -> Pace:
    if isinstance(choice, str):
        return PACES[choice]
    return Pace(killer=choice, detective=choice, city=choice, answer=min(choice, PACES["relaxed"].answer))


def _numbered(text: str, words: Words, name: str, most: int) -> tuple[str, list[int]]:
    """Takes `scenario 3` or `3 scenario` out of the text. The 3 of `scenario 3 min` is a time, and stays."""

    def any_of(*names: str) -> str:
        return "|".join(re.escape(spelling) for each in names for spelling in words.spellings(each))

    word, unit = rf"(?<![\w-])(?:{any_of(name)})", rf"\s*(?:{any_of(SECONDS, 'minutes', 'hours')})\b"
    for pattern in (
        rf"{word}\s*(?:#|(?i:no|nr)\.?\s*)?([0-9]{{1,9}})(?![0-9]|[.,][0-9]|{unit})",
        rf"(?<!\S)([0-9]{{1,9}})\.?\s*{word}\b",
    ):
        if numbers := [int(each) for each in re.findall(pattern, text)]:
            if not all(1 <= each <= most for each in numbers):
                raise DeclinedError(f"killer.usage.{name}", most=most)
            return re.sub(pattern, " ", text), numbers
    return text, []
