"""The screens that every game shares: its lobby, its pauses and its votes."""

from typing import Any

from markupsafe import Markup

from rules.game import Tally
from telegram_bot.language.when import Repeat, show_repeat
from telegram_bot.language.words import Words
from telegram_bot.screens.presenter import SLOW, Options, Presenter
from telegram_bot.screens.presses import NO_GAME, HostVerb, host_button
from telegram_bot.screens.screen import Button, Screen, bold, in_rows, keyboard, lines, paragraphs, shortened
from telegram_bot.screens.stage import Seat, short_name

LOBBY_PAGE = "lobby"
# In place of an offer's choice.
NONE_OF_THESE = -1
_LONGEST_LABEL, _LONGEST_OFFER = 16, 60


def lobby(
    presenter: Presenter[Any, Any],
    game_id: int,
    options: Options,
    rhythm: Repeat | None,
    seats: list[Seat],
    unreachable: frozenset[int],
    words: Words,
) -> Screen:
    names = [" ".join([seat.shown, *(presenter.traits[trait] for trait in seat.traits)]) for seat in seats]
    missing = presenter.game.min_seats - len(seats)
    choices = presenter.option_choices(options | {SLOW: rhythm is not None}, words)
    return Screen(
        text=paragraphs(
            lines(bold(words(f"{presenter.name}.title")), words(f"{presenter.name}.pitch")),
            lines(
                words("lobby.seated", count=len(seats), names=words.listing(names)) if seats else None,
                words.count("lobby.missing", missing) if missing > 0 else words("lobby.ready"),
            ),
            words(
                "private.unreachable",
                names=words.listing(seats[seat].mention for seat in sorted(unreachable)),
            )
            if unreachable
            else None,
            words("lobby.rhythm", rhythm=show_repeat(rhythm, words)) if rhythm else None,
            presenter.lobby_note(options, words),
            words("lobby.guests"),
        ),
        buttons=keyboard(
            presenter.join_buttons(game_id, words),
            [
                host_button(words.plain("button.private"), game_id, HostVerb.PRIVATE)
                if presenter.secret_roles
                else None
            ],
            [host_button(words.plain("button.begin"), game_id, HostVerb.BEGIN, style="primary")],
            *in_rows([host_button(label, game_id, HostVerb.OPTIONS, typed) for label, typed in choices], 2),
        ),
        page=LOBBY_PAGE,
    )


def standstill(key: str, game: str, game_id: int, words: Words) -> Screen:
    """A paused or shelved game."""
    resume = host_button(words.plain("button.resume"), game_id, HostVerb.RESUME, style="primary")
    return Screen(text=words(key, game=words(f"{game}.title")), buttons=[[resume]], page=key)


def petition(wish: Markup, tally: Tally, game_id: int, petition_id: int, words: Words) -> Screen:
    if tally.carried:
        return Screen(text=lines(wish, words("petition.carried")))
    label = words.plain("button.second", votes=tally.votes, needed=tally.needed)
    return Screen(
        text=lines(wish, words("petition.open")),
        buttons=[[host_button(label, game_id, HostVerb.SECOND, petition_id)]],
    )


def whom_to_kick(seats: list[Seat], game_id: int, words: Words) -> Screen:
    buttons = [host_button(label_for(seat), game_id, HostVerb.KICK, seat.key) for seat in seats]
    return Screen(text=words("kick.whom"), buttons=in_rows(buttons, 2))


def offer(question: Markup, offer_id: int, labels: list[str], words: Words) -> Screen:
    no = words.plain("button.no" if len(labels) == 1 else "button.none_of_these")
    declining = host_button(no, NO_GAME, HostVerb.OFFER, offer_id, NONE_OF_THESE)
    return Screen(text=question, buttons=in_rows([*_offer_buttons(offer_id, labels), declining], 1))


def zone_question(question: Markup, offer_id: int, labels: list[str], words: Words) -> Screen:
    return Screen(
        text=lines(question, words("timezone.how")), buttons=in_rows(_offer_buttons(offer_id, labels), 1)
    )


def _offer_buttons(offer_id: int, labels: list[str]) -> list[Button]:
    return [
        host_button(shortened(label, _LONGEST_OFFER), NO_GAME, HostVerb.OFFER, offer_id, place)
        for place, label in enumerate(labels)
    ]


def label_for(seat: Seat) -> str:
    """A name short enough for a button."""
    return short_name(seat.name, _LONGEST_LABEL)
