"""A group's figures, and one person's."""

from collections.abc import Sequence

from markupsafe import Markup

from telegram_bot.language.words import Words
from telegram_bot.screens.achievements import ACHIEVEMENTS, Outing, best, earned_by, total
from telegram_bot.screens.presses import NO_GAME, HostVerb, host_button
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.screen import Screen, lines, medal, paragraphs
from telegram_bot.screens.stage import isolated

MOST_PLAYERS = 10
_STILL_TO_EARN = 3


def of_group(players: Sequence[Sequence[Outing]], words: Words) -> Screen:
    everything = [each for outings in players for each in outings]
    ranked = sorted(players, key=_merit, reverse=True)[:MOST_PLAYERS]
    rows = [
        words(
            "stats.row",
            place=medal(1 + sum(_merit(other) > _merit(outings) for other in ranked)),
            name=isolated(outings[-1].name),
            wins=words.count("stats.wins", _wins(outings)),
            games=words.count("stats.games", len(outings)),
        )
        for outings in ranked
    ]
    heading = words("stats.group", games=words.count("stats.games", _games(everything)))
    return Screen(
        text=paragraphs(lines(heading, *rows), *_by_game(everything, words)),
        buttons=[[host_button(words.plain("stats.button.mine"), NO_GAME, HostVerb.MY_STATS)]],
    )


def of_person(outings: Sequence[Outing], words: Words) -> Screen:
    earned = earned_by(outings)
    heading = words(
        "stats.person",
        name=isolated(outings[-1].name),
        wins=words.count("stats.wins", _wins(outings)),
        games=words.count("stats.games", len(outings)),
    )
    shelf = [
        words(
            "achievement.had" if name in earned else "achievement.open",
            title=words(f"achievement.{name}"),
            how=words(f"achievement.{name}.how"),
        )
        for name in sorted(ACHIEVEMENTS, key=lambda name: name not in earned)[: len(earned) + _STILL_TO_EARN]
    ]
    return Screen(
        text=paragraphs(
            heading,
            *_by_game(outings, words),
            lines(words("stats.achievements", earned=len(earned), most=len(ACHIEVEMENTS)), *shelf),
        )
    )


def _by_game(outings: Sequence[Outing], words: Words) -> list[Markup]:
    parts = []
    for kind in PRESENTERS:
        if own := [each for each in outings if each.kind == kind]:
            games = words.count("stats.games", _games(own))
            heading = words("stats.game", title=words(f"{kind}.title"), games=games)
            parts.append(lines(heading, *_figures(own, words)))
    return parts


def _figures(outings: Sequence[Outing], words: Words) -> list[Markup]:
    """The lines that one game's feats give."""
    known, rows = {feat for each in outings for feat in each.feats}, []
    if "dare_points" in known:
        points, shots = total(outings, "dare_points"), total(outings, "shots")
        rows.append(
            words("stats.dares", points=words.count("points", points), shots=words.count("shots", shots))
        )
    if band := best(outings, "band"):
        points_text = words.count("points", best(outings, "ranked_points"))
        rows.append(words("stats.best_rank", title=words(f"rank.{band}.title"), points=points_text))
    for side in ("killer", "detective"):
        played = [each for each in outings if each.feats.get(f"as_{side}")]
        if played:
            won = _games([each for each in played if each.won])
            rows.append(words(f"stats.as_{side}", won=won, played=_games(played)))
    return rows


def _games(outings: Sequence[Outing]) -> int:
    return len({each.game_id for each in outings})


def _wins(outings: Sequence[Outing]) -> int:
    return sum(each.won for each in outings)


def _merit(outings: Sequence[Outing]) -> tuple[int, int]:
    return _wins(outings), total(outings, "dare_points")
