"""Which City Killer screen is shown, and to whom."""

import random
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from rules.city_killer import CityKiller
from rules.city_killer.orders import DEDUCTIONS
from rules.city_killer.state import VOLUNTEER, Setup, Side, Verb, Window
from rules.city_killer.view import View
from rules.moves import Action, Event
from telegram_bot.content.city import CityBox, shipped_city
from telegram_bot.language.words import Words
from telegram_bot.screens.killer import (
    boards,
    briefing,
    finish,
    hideout,
    lobby,
    maps,
    notebook,
    record,
    speech,
)
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.presenter import Options, Presenter, Setting
from telegram_bot.screens.presses import HostVerb, host_button
from telegram_bot.screens.screen import LAST_PAGE, Button, Screen
from telegram_bot.screens.stage import Stage


class KillerPresenter(Presenter[CityBox, View]):
    game = CityKiller()
    content_type = CityBox
    settings = (Setting(DEDUCTIONS, "switch", default=1),)
    traits = {VOLUNTEER: "🔪"}
    secret_roles = (VOLUNTEER,)
    can_be_slow = True

    def content(self) -> CityBox:
        return shipped_city()

    def default_options(self, played: Sequence[str]) -> Options:
        return lobby.defaults(played)

    def rematch_options(self, options: Options, played: Sequence[str]) -> Options:
        return options | lobby.progress(played)

    def read_options(self, text: str, words: Words, current: Options) -> Options:
        return lobby.read(text, words, current)

    def option_choices(self, options: Options, words: Words) -> list[tuple[str, str]]:
        return lobby.buttons(options, words)

    def lobby_note(self, options: Options, words: Words) -> Markup:
        return lobby.note(options, words)

    def join_buttons(self, game_id: int, words: Words) -> list[Button]:
        return [
            host_button(words.plain("killer.button.detective"), game_id, HostVerb.JOIN),
            host_button(words.plain("killer.button.killer"), game_id, HostVerb.JOIN, VOLUNTEER),
        ]

    def setup(
        self,
        options: Options,
        settings: Mapping[str, int],
        content: CityBox,
        played: Sequence[str],
        chance: random.Random,
    ) -> Setup:
        return lobby.setup(options, content, bool(settings[DEDUCTIONS]), played, chance)

    def page(self, view: View) -> str:
        town = view.town
        if town.ending:
            return LAST_PAGE
        # An edit notifies nobody, and such a choice interrupts the other side's phase.
        return f"phase:{town.phases}" + f":{town.task.side}" * (town.task.window is Window.CHOICE)

    def is_passing(self, view: View) -> bool:
        return view.computer_moves

    def board(self, view: View, stage: Stage[CityBox]) -> Screen:
        scene = Scene(view, stage)
        return Screen(text=finish.finish(scene)) if view.town.ending else boards.board(scene)

    def backdrop(self, view: View, stage: Stage[CityBox]) -> Screen | None:
        if not view.town.ending:
            return briefing.briefing(Scene(view, stage))
        if not (view.secrets and view.town.murders):
            return None
        picture = maps.city_picture(Scene(view, stage), [view.secrets.killer])
        return Screen(text=stage.words("killer.last_map"), picture=picture, page="last_map", silent=True)

    def private_seats(self, view: View) -> list[int]:
        return [seat for seat, member in enumerate(view.team) if member.active and member.side is Side.KILLER]

    def private_board(self, view: View, stage: Stage[CityBox]) -> Screen:
        return hideout.hideout(Scene(view, stage))

    def score(self, view: View, stage: Stage[CityBox]) -> Markup:
        return notebook.notebook(Scene(view, stage))

    def toast(self, action: Action, view: View, stage: Stage[CityBox]) -> Markup | None:
        if action.verb == Verb.DELEGATE:
            return stage.words("killer.delegated" if action.number() else "killer.taken_back")
        return stage.words("vote_counted") if action.verb == Verb.ACCUSE and not view.town.ending else None

    def played(self, event: Event) -> str | None:
        return lobby.PLAYED if event.kind == "murdered" else None

    def outcome(self, view: View) -> str | None:
        return record.outcome(view)

    def feats(self, view: View, seat: int) -> dict[str, int]:
        return record.feats(view, seat)

    def spoken(self, view: View, stage: Stage[CityBox]) -> str | None:
        return speech.spoken(Scene(view, stage))
