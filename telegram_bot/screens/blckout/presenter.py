"""Blckout's options and set-up, and which screen it shows."""

import random
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from rules.blckout import Blckout
from rules.blckout.orders import TURN
from rules.blckout.state import MAX_ROUNDS, SOBER, Card, Colour, Setup, Verb
from rules.blckout.view import View
from rules.moves import TRAIT, Action
from telegram_bot.content.cards import Deck, shipped_deck
from telegram_bot.content.own import OWN, Pack, deck_with
from telegram_bot.language.options import SECONDS, read_options
from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.screens.blckout import boards, standings
from telegram_bot.screens.presenter import SLOW, Options, Presenter, Setting
from telegram_bot.screens.screen import LAST_PAGE, Button, Screen, lines
from telegram_bot.screens.stage import Stage

DEFAULT_ROUNDS = 5
# The lobby's length button steps through these.
_LENGTHS = ("5 rounds", "10 rounds", "900s", "1800s", "3600s", "deck", "3 rounds")


class BlckoutPresenter(Presenter[Deck, View]):
    game = Blckout()
    content_type = Deck
    settings = (
        Setting(TURN, "seconds", default=300, steps=(60, 120, 300, 600, 0), most=3600),
        Setting("flirty", "switch", default=1),
        Setting("room", "switch", default=1),
    )
    traits = {SOBER: "🥤"}
    can_be_slow = True
    lasting_verbs = (Verb.DOUBT, Verb.PAUSE_ALL, TRAIT)

    def content(self) -> Deck:
        return shipped_deck()

    def with_packs(self, content: Deck, packs: Sequence[Pack], language: str) -> Deck:
        return deck_with(content, packs, language)

    def read_options(self, text: str, words: Words, current: Options) -> Options:
        options = read_options(
            text, words, "blckout.usage", counted=["rounds", SECONDS], flags=["deck", "box", "own"]
        )
        if "own" in current:
            options["own"] = 1
        lengths = options.keys() - {"box", "own"}
        if len(lengths) > 1:
            raise DeclinedError("blckout.one_ending")
        if not 1 <= options.get("rounds", 1) <= MAX_ROUNDS:
            raise DeclinedError("option.rounds", most=MAX_ROUNDS)
        return options if lengths else options | {"rounds": DEFAULT_ROUNDS}

    def option_choices(self, options: Options, words: Words) -> list[tuple[str, str]]:
        if "rounds" in options:
            typed, length = f"{options['rounds']} rounds", words.count("rounds", options["rounds"])
        elif SECONDS in options:
            typed, length = f"{options[SECONDS]}s", Markup.escape(words.duration(options[SECONDS]))
        else:
            typed, length = "deck", words("blckout.whole_deck")
        following = _LENGTHS[(_LENGTHS.index(typed) + 1) % len(_LENGTHS) if typed in _LENGTHS else 0]
        box = "box" in options
        return [
            (f"⏱ {length.striptags()}", following + " box" * box),
            (
                words.plain("blckout.button.box" if box else "blckout.button.dealt"),
                typed + " box" * (not box),
            ),
        ]

    def lobby_note(self, options: Options, words: Words) -> Markup:
        deck = next((words(f"blckout.{kind}_note") for kind in ("box", "own") if kind in options), None)
        return lines(deck, words("blckout.care"))

    def join_buttons(self, game_id: int, words: Words) -> list[Button]:
        return boards.join_buttons(game_id, words)

    def setup(
        self,
        options: Options,
        settings: Mapping[str, int],
        content: Deck,
        played: Sequence[str],
        chance: random.Random,
    ) -> Setup:
        wanted = [card for card in content.cards if all(settings[tag] for tag in card.tags)]
        own = [card for card in wanted if card.id.startswith(OWN)]
        if "own" in options and any(card.shots for card in own):
            wanted = own
        return Setup(
            cards=[] if "box" in options else [Card(c.id, c.colour, c.shots, c.group) for c in wanted],
            forfeits=len(content.forfeits),
            rounds=options.get("rounds"),
            seconds=options.get(SECONDS),
            turn_seconds=settings[TURN],
            round_seconds=options.get(SLOW, 0),
        )

    def page(self, view: View) -> str:
        if view.pause:
            return f"break:{view.pause.number}"
        return LAST_PAGE if view.ending else f"turn:{view.step}"

    def board(self, view: View, stage: Stage[Deck]) -> Screen:
        if view.pause:
            return boards.on_a_break(view.pause, stage)
        if view.ending:
            return boards.finish(view, stage)
        return boards.turn(view, view.turn, stage) if view.turn else boards.between_rounds(view, stage)

    def score(self, view: View, stage: Stage[Deck]) -> Markup:
        return lines(stage.words("blckout.score"), standings.table(view, stage))

    def toast(self, action: Action, view: View, stage: Stage[Deck]) -> Markup | None:
        if action.verb == Verb.DOUBT and view.claim:
            doubts = view.claim.doubts
            return stage.words("blckout.doubt_counted", votes=doubts.votes, needed=doubts.needed)
        if action.verb in (Verb.DOUBT, Verb.VOTE, Verb.PLAY_ON):
            return stage.words("vote_counted")
        return stage.words("blckout.quit_toast") if action.verb == Verb.QUIT else None

    def spoken(self, view: View, stage: Stage[Deck]) -> str | None:
        return None if view.pause else boards.spoken(view, stage)

    def feats(self, view: View, seat: int) -> dict[str, int]:
        if not any(player.points or player.shots for player in view.players):
            return {}
        player = view.players[seat]
        return {
            "dare_points": player.points,
            "shots": player.shots,
            "red_cards": player.holds(Colour.RED),
            "sober_win": int(
                player.sober and not player.shots and seat in view.winners and player.points > 0
            ),
        }
