"""What a player can earn. Nothing here counts shots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from telegram_bot.language.words import Words
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.screen import lines
from telegram_bot.screens.stage import short_name

_MOST_NAMES, _LONGEST_NAME = 4, 20


@dataclass(frozen=True)
class Outing:
    """One player's one game."""

    game_id: int
    kind: str
    name: str
    won: bool
    feats: Mapping[str, int]


Test = Callable[[Sequence[Outing]], bool]


def total(outings: Sequence[Outing], feat: str) -> int:
    return sum(each.feats.get(feat, 0) for each in outings)


def best(outings: Sequence[Outing], feat: str) -> int:
    return max((each.feats.get(feat, 0) for each in outings), default=0)


def _in_one_game(feat: str, least: int = 1) -> Test:
    return lambda outings: best(outings, feat) >= least


def _three_in_a_row(outings: Sequence[Outing]) -> bool:
    return any(won and len(list(run)) >= 3 for won, run in groupby(each.won for each in outings))


ACHIEVEMENTS: dict[str, Test] = {
    "first_win": lambda outings: any(each.won for each in outings),
    "hat_trick": _three_in_a_row,
    "regular": lambda outings: len(outings) >= 10,
    "all_rounder": lambda outings: {each.kind for each in outings} >= PRESENTERS.keys(),
    "seeing_red": _in_one_game("red_cards", 3),
    "double_figures": _in_one_game("dare_points", 10),
    "clear_head": _in_one_game("sober_win"),
    "top_rank": _in_one_game("band", 6),
    "unaided": _in_one_game("unaided"),
    "perfect_crime": _in_one_game("killer_wins"),
    "case_closed": _in_one_game("detective_wins"),
    "quick_catch": _in_one_game("early_catch"),
}


def earned_by(outings: Sequence[Outing]) -> list[str]:
    """`outings` are oldest first."""
    return [name for name, test in ACHIEVEMENTS.items() if test(outings)]


def announcement(honours: Mapping[str, Sequence[str]], words: Words) -> Markup:
    """For a game's last message."""
    rows = []
    for achievement, names in honours.items():
        shown = [short_name(name, _LONGEST_NAME) for name in names[:_MOST_NAMES]]
        if len(names) > _MOST_NAMES:
            shown.append(f"+{len(names) - _MOST_NAMES}")
        rows.append(
            words("achievement.earned", title=words(f"achievement.{achievement}"), names=", ".join(shown))
        )
    return lines(*rows)
