"""`tamada simulate`."""

import json
import random
from argparse import Namespace
from collections import Counter
from statistics import fmean
from typing import Any

from rules.city_killer.state import Ending, Level, Side
from rules.game import Entrant
from rules.simulation import play_out
from telegram_bot.language.catalogs import FALLBACK
from telegram_bot.language.words import words_in
from telegram_bot.screens.killer.lobby import PLAYED
from telegram_bot.screens.registry import PRESENTERS, SETTINGS

MOST_PLAYERS = 6


def main(options: Namespace) -> int:
    presenter, chance = PRESENTERS[options.game], random.Random(options.seed)
    game, content, is_duel = presenter.game, presenter.content(), options.game == "killer"
    # As for a group that has played before.
    typed = _duel_words(options) if is_duel else ""
    defaults = presenter.read_options(typed, words_in(FALLBACK), presenter.default_options([PLAYED]))
    settings = {name: setting.default for name, setting in SETTINGS.items()}
    lengths, best_scores, endings = [], [], Counter[Ending]()
    for _ in range(options.games):
        players = 1 if is_duel else chance.randint(game.min_seats, MOST_PLAYERS)
        setup: Any = presenter.setup(defaults, settings, content, (), chance)
        if is_duel:
            setup.levels = {side: Level(getattr(options, side)) for side in Side}
        state, _ = game.set_up(setup, [Entrant(phone) for phone in range(players)], chance.getrandbits(48))
        state, moves = play_out(game, state, chance)
        lengths.append(moves)
        if result := game.result(state):
            best_scores.append(max(result.points.values()))
            endings.update([state.town.ending] if is_duel else [])
    figures = {
        "game": options.game,
        "games": options.games,
        "finished": len(best_scores),
        "seed": options.seed,
    }
    figures["mean_moves"] = round(fmean(lengths), 1)
    figures |= _duel_figures(endings) if is_duel else {"mean_best_score": round(fmean(best_scores or [0]), 1)}
    print(
        json.dumps(figures)
        if options.json
        else "\n".join(f"{name}: {value}" for name, value in figures.items())
    )
    return 0 if len(best_scores) == options.games else 1


def _duel_words(options: Namespace) -> str:
    scenario = f" scenario {options.scenario}" if options.scenario else ""
    return f"{options.mode} difficulty {options.difficulty}{scenario}"


def _duel_figures(endings: Counter[Ending]) -> dict[str, int]:
    """A forfeit, by a second night with no murder, is among the detective's wins."""
    return {
        "detective_wins": endings[Ending.CAUGHT] + endings[Ending.NO_MURDER],
        "forfeits": endings[Ending.NO_MURDER],
        "killer_wins": endings[Ending.ESCAPED],
    }
