"""Phrases that open a lobby, now or later, or that join one."""

import re
from collections.abc import Iterator

from telegram_bot.language.phrases import Certainty, Spot, Utterance
from telegram_bot.language.phrases.parsing import ASIDE, IF, NUMBER, OR, QUESTION, REQUEST, WHEN
from telegram_bot.language.words import Words
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.talk.meanings import Command, Guess, Moment

# The option words that a phrase can set for each game.
_FLAGS = {"blckout": ("deck", "box"), "stories": ("box", "short"), "killer": ("intuition",)}
_OPTION = re.compile(r"([0-9]+)s|([0-9]+) (rounds|cases)|(\w+)")


def lengths(said: Utterance) -> list[str]:
    """The time and the rounds that are named, as option words."""
    times, rounds = said.meant("time.", despite=(QUESTION,)), said.meant("rounds", despite=(QUESTION,))
    seconds = sum(int(spot.value) * (spot.numbers[-1] if spot.numbers else 1) for spot in times)
    counts = [spot.numbers[-1] if spot.numbers else 1 for spot in rounds]
    return [f"{seconds:.0f}s"] * bool(times) + [f"{count:.0f} rounds" for count in counts]


def opening(said: Utterance, moment: Moment) -> Iterator[Guess]:
    games = [] if said.all("menu.at") else _games(said, moment, despite=())
    verbs = said.meant("any.open", "polite")
    for game in games:
        if moment.game == game.value and moment.view is None and not _options(said, game.value):
            if said.meant("lobby.begin") or (verbs and not said.all("table.", "lobby.")):
                yield Guess(Command("begin"), said.certainty(game, *verbs))
            continue
        options = _options(said, game.value)
        details = said.meant("time.", "rounds", "cases", "option.") if options else []
        is_asked_for = any(not spot.weak for spot in said.beside(game, "any.open"))
        if moment.game and (not is_asked_for or said.all("table.")):
            certainty = Certainty.NONE
        elif verbs or details:
            certainty = said.certainty(game, *verbs, *details)
        else:
            certainty = min(
                said.bare_certainty(game), Certainty.POSSIBLE if said.unknown[1:] else Certainty.LIKELY
            )
        if certainty:
            yield Guess(Command(game.value, " ".join(options)), certainty)


def plans(said: Utterance, moment: Moment) -> Iterator[Guess]:
    games = _games(said, moment, despite=(WHEN,))
    courtesies = said.all("polite", REQUEST)
    several = len({game.value for game in games}) > 1 and said.all("any.sequence")
    parties = said.meant("any.party", despite=(WHEN,))
    verbs = said.meant("any.schedule", despite=(WHEN, ASIDE, IF))
    times = said.meant(WHEN, "menu.at", despite=(WHEN,))
    if several or (parties and not (games and times)):
        rest = said.without([*parties, *verbs, *courtesies, *said.all("any.open")])
        asked_for = several or games or verbs or said.all("any.open", "any.set")
        certainty = said.certainty(*parties, *games) if asked_for else said.bare_certainty(*parties)
        yield Guess(Command("party", rest if games else ""), certainty)
    elif verbs and (games or times or not said.unknown):
        named = games or said.all("game.")
        rest = said.without([*verbs, *courtesies]) if named or times else ""
        yield Guess(Command("schedule", rest), said.certainty(*verbs, *games, *times))
    elif games and times:
        openers = said.meant("any.open", "any.set", despite=(WHEN,))
        certainty = said.certainty(*games, *times) if openers else said.bare_certainty(*games, *times)
        yield Guess(Command("schedule", said.without([*courtesies, *openers])), certainty)


def joining(said: Utterance, moment: Moment) -> Iterator[Guess]:
    if moment.game is None or moment.actions:
        return
    in_lobby = moment.view is None
    cues = said.meant("table.join", "lobby.join")
    offered = PRESENTERS[moment.game].traits
    wishes = said.meant("table.sober", "lobby.killer")
    traits = [spot for spot in wishes if spot.value in offered]
    if cues or (traits and in_lobby):
        text = " ".join(dict.fromkeys(spot.value for spot in traits))
        yield Guess(Command("join", text), max(said.certainty(spot) for spot in (*cues, *traits)))


def options_label(text: str, words: Words) -> str:
    parts = []
    for seconds, count, unit, flag in _OPTION.findall(text):
        if flag:
            parts.append(words.plain(f"talk.option.{flag}"))
        else:
            parts.append(
                words.duration(int(seconds)) if seconds else words.count(unit, int(count)).striptags()
            )
    return ", ".join(parts)


def _games(said: Utterance, moment: Moment, despite: tuple[str, ...]) -> list[Spot]:
    """Within a game its own words go first, and "how about" is an invitation."""
    if said.all(OR) and len(said.all("game.")) > 1:
        return []
    games = [spot for spot in said.meant("game.", despite=despite) if spot.value in PRESENTERS]
    return [game for game in games if not (game.weak and moment.game)]


def _options(said: Utterance, game: str) -> list[str]:
    flags = [spot.value for spot in said.meant("option.") if spot.value in _FLAGS.get(game, ())]
    amounts: list[str] = []
    if game == "blckout":
        # "A round of Blckout" is a game of it.
        amounts = [each for each in lengths(said) if each != "1 rounds" or not said.all("any.one_game")]
    elif game == "stories":
        counted = [spot for spot in said.meant("cases", NUMBER) if spot.numbers]
        amounts = [f"{spot.numbers[-1]:.0f} cases" for spot in counted[:1]]
        if "short" in flags:
            flags, amounts = [flag for flag in flags if flag != "short"], amounts or ["1 cases"]
    return list(dict.fromkeys([*amounts, *flags]))
