"""Times the drawing of City Killer's map, on the boards of seeded games (docs/city-killer.md)."""

import random
from collections.abc import Iterator
from statistics import median, quantiles
from time import process_time

from rules.game import Entrant
from rules.simulation import positions
from telegram_bot.language.catalogs import languages
from telegram_bot.language.words import words_in
from telegram_bot.pictures.drawing import draw
from telegram_bot.screens.killer import KillerPresenter, maps
from telegram_bot.screens.killer.lobby import PLAYED
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.screen import Picture
from telegram_bot.screens.stage import Stage

GAMES_A_LANGUAGE = 2


def pictures(language: str, seed: int) -> Iterator[Picture]:
    """Each new map of one game."""
    presenter, chance, words = KillerPresenter(), random.Random(seed), words_in(language)
    game, content = presenter.game, presenter.content()
    setup = presenter.setup(presenter.default_options([PLAYED]), {"deductions": 1}, content, (), chance)
    last = None
    for state in positions(game, game.set_up(setup, [Entrant(1)], seed)[0], chance):
        picture = maps.city_picture(Scene(game.view(state, None), Stage(1, 1, words, [], content, [], {})))
        if picture != last:
            yield (last := picture)


def main() -> None:
    times = []
    for seed, language in enumerate(languages() * GAMES_A_LANGUAGE):
        for picture in pictures(language, seed):
            started = process_time()
            draw(picture.kind, picture.spec)
            times.append(1000 * (process_time() - started))
    first, *rest = times
    print(
        f"{len(times)} maps, in ms of CPU: the first {first:.0f}, then a median of {median(rest):.0f}, "
        f"95% under {quantiles(rest, n=20)[-1]:.0f}, the slowest {max(rest):.0f}"
    )


if __name__ == "__main__":
    main()
