"""The group's screens cannot tell two games apart that differ only in their secrets."""

import pytest

from rules.city_killer.state import Side
from telegram_bot.language.catalogs import languages
from telegram_bot.language.words import words_in
from telegram_bot.screens.killer import KillerPresenter, notebook
from telegram_bot.screens.screen import LONGEST_CAPTION, visible_length
from telegram_bot.screens.stage import Seat, Stage
from tests.rules.city_killer.twins import GAME, unlike_twins

PRESENTER = KillerPresenter()


def stage_for(state, news, language):
    seats = [Seat(key=n, user=member.phone, name=f"Player {n}") for n, member in enumerate(state.team)]
    return Stage(1, state.step, words_in(language), seats, PRESENTER.content(), news, {})


def shown(moment, language):
    view, stage = GAME.view(moment.state, None), stage_for(moment.state, moment.events, language)
    board = None if PRESENTER.is_passing(view) else PRESENTER.board(view, stage)
    return PRESENTER.page(view), board, PRESENTER.backdrop(view, stage), PRESENTER.score(view, stage)


@pytest.mark.parametrize("seed", range(8))
def test_twin_games_show_the_group_the_same_messages_pictures_and_buttons(seed):
    language = languages()[seed % len(languages())]
    pairs = unlike_twins(seed)
    for one, other in pairs:
        seen = shown(one, language)
        assert seen == shown(other, language)
        assert not (seen[1] and seen[1].picture) or visible_length(seen[1].text) <= LONGEST_CAPTION
        assert one.state.secrets.motive not in notebook.ruled_out(one.state.town)
        for seat in one.state.seats_of(Side.KILLER)[:1]:
            private = PRESENTER.private_board(GAME.view(one.state, seat), stage_for(one.state, [], language))
            assert private.buttons
