"""An evening's programme: putting it together, the breaks, and the recap."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from telegram_bot.language.words import Words
from telegram_bot.pictures.recap import Recap, RecapGame, Standing
from telegram_bot.screens.achievements import Outing, best
from telegram_bot.screens.plans import MOST_GAMES, Item
from telegram_bot.screens.presses import NO_GAME, HostVerb, host_button
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.screen import (
    Button,
    Picture,
    Screen,
    Style,
    in_rows,
    keyboard,
    lines,
    medal,
    paragraphs,
    shortened,
)
from telegram_bot.screens.stage import short_name

WIN_POINTS, PLAYING_POINTS = 3, 1
ADD, REMOVE, START, NEXT, LEAVE_OUT, END = "add", "remove", "start", "next", "leave_out", "end"
_MOST_ROWS, _MOST_IN_A_CAPTION, _MOST_WINNERS, _LONGEST_NAME = 20, 8, 3, 24


@dataclass(frozen=True)
class Night:
    """`games` has the ids of those that have been opened, and `players` each one's results."""

    id: int
    plan: list[Item]
    games: list[int]
    players: list[list[Outing]]

    def of_game(self, game_id: int) -> list[Outing]:
        return [each for outings in self.players for each in outings if each.game_id == game_id]

    def button(self, label: str, verb: str, *args: str, style: Style | None = None) -> Button:
        """It names the place in the programme, so that a second tap does not skip a second game."""
        return host_button(
            label, NO_GAME, HostVerb.EVENING, self.id, len(self.games), verb, *args, style=style
        )


def planner(night: Night, words: Words) -> Screen:
    games = [night.button("+ " + words.plain(f"{kind}.title"), ADD, kind) for kind in PRESENTERS]
    return Screen(
        text=paragraphs(words("evening.planner"), _programme(night, words), words("evening.usage")),
        buttons=keyboard(
            *in_rows(games if len(night.plan) < MOST_GAMES else [], 1),
            [night.button(words.plain("evening.button.remove"), REMOVE) if night.plan else None],
            [
                night.button(words.plain("evening.button.start"), START, style="primary")
                if night.plan
                else None
            ],
        ),
        page="planner",
    )


def overview(night: Night, words: Words) -> Screen:
    """While a game is on."""
    return Screen(
        text=paragraphs(
            lines(words("evening.programme"), _programme(night, words, current=len(night.games) - 1)),
            _leaderboard(night, words, _MOST_ROWS)
            or words("evening.scoring", win=WIN_POINTS, playing=PLAYING_POINTS),
        ),
        buttons=[[night.button(words.plain("evening.button.end"), END)]],
        page=f"game:{len(night.games)}",
    )


def interval(night: Night, seconds: float, words: Words) -> Screen:
    following = night.plan[len(night.games)].label(words)
    return Screen(
        text=paragraphs(
            words("evening.break", game=following, time=words.duration(seconds)),
            _leaderboard(night, words, _MOST_ROWS),
        ),
        buttons=[
            [night.button(words.plain("evening.button.next"), NEXT, style="primary")],
            [night.button(words.plain("evening.button.leave_out"), LEAVE_OUT)],
            [night.button(words.plain("evening.button.end"), END)],
        ],
        page=f"break:{len(night.games)}",
    )


def recap(night: Night, date: str, words: Words) -> Screen:
    if not night.players:
        return Screen(text=words("evening.called_off"), page="recap")
    played = [(item, night.of_game(game)) for item, game in zip(night.plan, night.games, strict=False)]
    games = [
        RecapGame(kind=item.kind, title=words.plain(f"{item.kind}.title"), outcome=_outcome(outings, words))
        for item, outings in played
        if outings
    ]
    standings = [
        Standing(place=place, name=outings[-1].name, score=str(_points(outings)), note=_wins(outings, words))
        for place, outings in _ranked(night)[:_MOST_ROWS]
    ]
    spec = Recap(
        title=words.plain("evening.recap.title"),
        subtitle=date,
        standings=standings,
        games=games,
        footer=words.plain("evening.scoring", win=WIN_POINTS, playing=PLAYING_POINTS),
    )
    as_text = lines(*(f"{each.title}: {each.outcome}" for each in games))
    return Screen(
        text=paragraphs(words("evening.recap"), _leaderboard(night, words, _MOST_IN_A_CAPTION)),
        picture=Picture(kind="recap", spec=spec.model_dump(), as_text=as_text),
        page="recap",
    )


def _programme(night: Night, words: Words, current: int = -1) -> Markup:
    return lines(
        *(
            Markup("{} {}").format(
                "✓" if place < current else "▶️" if place == current else f"{place + 1}.", item.label(words)
            )
            for place, item in enumerate(night.plan)
        )
    )


def _leaderboard(night: Night, words: Words, most: int) -> Markup | None:
    rows = [
        words(
            "evening.row",
            place=medal(place),
            name=short_name(outings[-1].name, _LONGEST_NAME),
            points=words.count("points", _points(outings)),
        )
        for place, outings in _ranked(night)[:most]
    ]
    return lines(words("evening.leaderboard"), *rows) if rows else None


def _ranked(night: Night) -> list[tuple[int, list[Outing]]]:
    """Equal points share a place."""
    players = sorted(night.players, key=_points, reverse=True)
    return [(1 + sum(_points(other) > _points(each) for other in players), each) for each in players]


def _points(outings: Sequence[Outing]) -> int:
    return sum(WIN_POINTS if each.won else PLAYING_POINTS for each in outings)


def _wins(outings: Sequence[Outing], words: Words) -> str:
    wins = sum(each.won for each in outings)
    return words.count("stats.wins", wins).striptags() if wins else ""


def _outcome(outings: Sequence[Outing], words: Words) -> str:
    if band := best(outings, "band"):
        return words.plain(f"rank.{band}.title")
    winners = [shortened(each.name, _LONGEST_NAME) for each in outings if each.won]
    if len(winners) in (0, len(outings)):
        return words.plain("evening.team_won" if winners else "evening.bot_won")
    more = [f"+{len(winners) - _MOST_WINNERS}"] if len(winners) > _MOST_WINNERS else []
    return ", ".join([*winners[:_MOST_WINNERS], *more])
