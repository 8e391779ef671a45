"""`tamada simulate`."""

import json
import random
from argparse import Namespace
from statistics import fmean

from rules.game import Entrant
from rules.simulation import play_out
from telegram_bot.language.catalogs import FALLBACK
from telegram_bot.language.words import words_in
from telegram_bot.screens.registry import PRESENTERS, SETTINGS

MOST_PLAYERS = 6


def main(options: Namespace) -> int:
    presenter, chance = PRESENTERS[options.game], random.Random(options.seed)
    game, content = presenter.game, presenter.content()
    defaults = presenter.read_options("", words_in(FALLBACK))
    settings = {name: setting.default for name, setting in SETTINGS.items()}
    lengths, best_scores = [], []
    for _ in range(options.games):
        entrants = [Entrant(phone) for phone in range(chance.randint(game.min_seats, MOST_PLAYERS))]
        setup = presenter.setup(defaults, settings, content, (), chance)
        state, moves = play_out(game, game.set_up(setup, entrants, chance.getrandbits(48))[0], chance)
        lengths.append(moves)
        if result := game.result(state):
            best_scores.append(max(result.points.values()))
    figures = {
        "game": options.game,
        "games": options.games,
        "finished": len(best_scores),
        "seed": options.seed,
        "mean_moves": round(fmean(lengths), 1),
        "mean_best_score": round(fmean(best_scores or [0]), 1),
    }
    print(
        json.dumps(figures)
        if options.json
        else "\n".join(f"{name}: {value}" for name, value in figures.items())
    )
    return 0 if len(best_scores) == options.games else 1
