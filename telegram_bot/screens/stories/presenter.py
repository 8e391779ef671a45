"""Black Stories' options and set-up, and which screen it shows."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from markupsafe import Markup

from rules.black_stories import BlackStories
from rules.black_stories.orders import JUDGE, LOCK, SCENE
from rules.black_stories.scoring import RANKED_CASES
from rules.black_stories.state import PROPOSE, Phase, Setup, Sheet, Verb
from rules.black_stories.view import View
from rules.moves import Action, Event, Move
from telegram_bot.content.cases import Casebook, case_ids, shipped_casebook
from telegram_bot.content.own import OWN, Pack, casebook_with
from telegram_bot.language.options import read_options
from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.screens.presenter import Options, Presenter, Setting
from telegram_bot.screens.presses import HostVerb, host_button
from telegram_bot.screens.screen import Button, Screen, lines, plain_text
from telegram_bot.screens.stage import Stage
from telegram_bot.screens.stories import backdrops, boards, ranks, reports

_GOOD_BAND = 4


class StoriesPresenter(Presenter[Casebook, View]):
    game = BlackStories()
    content_type = Casebook
    settings = (
        Setting(SCENE, "seconds", default=0, steps=(0, 120, 300, 600), most=3600),
        Setting(LOCK, "switch", default=0),
    )
    commands = {"rank": ranks.rank_command}

    def content(self) -> Casebook:
        return shipped_casebook()

    def with_packs(self, content: Casebook, packs: Sequence[Pack], language: str) -> Casebook:
        return casebook_with(content, packs)

    def read_options(self, text: str, words: Words, current: Options) -> Options:
        parts = text.lower().split()
        named = set(parts).intersection(case_ids())
        rest = " ".join(part for part in parts if part not in named)
        options: Options = read_options(
            rest, words, "stories.usage", counted=["cases"], flags=["box", "short"]
        )
        if options.pop("short", None):
            options.setdefault("cases", 1)
        if (
            options.setdefault("cases", RANKED_CASES) not in (1, RANKED_CASES)
            or len(named) + ("box" in options) > 1
        ):
            raise DeclinedError("stories.usage")
        return options | {"first": named.pop()} if named else options

    def option_choices(self, options: Options, words: Words) -> list[tuple[str, str]]:
        cases, box = options["cases"], "box" in options
        other_length = 1 if cases == RANKED_CASES else RANKED_CASES
        return [
            (
                f"📂 {words.count('cases', cases).striptags()}",
                f"{other_length} cases {'box' if box else options.get('first', '')}",
            ),
            (
                words.plain("stories.button.box" if box else "stories.button.dealt"),
                f"{cases} cases" + " box" * (not box),
            ),
        ]

    def lobby_note(self, options: Options, words: Words) -> Markup:
        return lines(words("stories.box_note") if "box" in options else None)

    def join_buttons(self, game_id: int, words: Words) -> list[Button]:
        return [host_button(words.plain("stories.button.join"), game_id, HostVerb.JOIN)]

    def setup(
        self,
        options: Options,
        settings: Mapping[str, int],
        content: Casebook,
        played: Sequence[str],
        chance: random.Random,
    ) -> Setup:
        shelf = [
            Sheet(
                id=case.id,
                answers=[[question.answer for question in scene.questions] for scene in case.scenes],
                details={detail.id: detail.points for detail in case.details},
                fresh=case.id not in played,
            )
            for case in content.cases.values()
        ]
        chance.shuffle(shelf)
        shelf.sort(key=lambda sheet: not (sheet.fresh and sheet.id.startswith(OWN)))
        return Setup(
            shelf=[] if "box" in options else shelf,
            cases=options["cases"],
            first=options.get("first") if options.get("first") in content.cases else None,
            majority_lock=bool(settings[LOCK]),
            scene_seconds=settings[SCENE],
        )

    def page(self, view: View) -> str:
        return boards.page(view)

    def board(self, view: View, stage: Stage[Casebook]) -> Screen:
        return boards.board(view, stage)

    def backdrop(self, view: View, stage: Stage[Casebook]) -> Screen | None:
        return backdrops.backdrop(view, stage)

    def score(self, view: View, stage: Stage[Casebook]) -> Markup:
        return reports.dossier(view, stage)

    def toast(self, action: Action, view: View, stage: Stage[Casebook]) -> Markup | None:
        if action.verb == Verb.ANSWER:
            return stage.words(
                f"stories.button.{'yes' if action.number(1) else 'no'}", number=action.number() + 1
            )
        return (
            stage.words("vote_counted")
            if action.verb == Verb.LOCK and view.locks and view.locks.votes
            else None
        )

    def free_text(self, text: str, view: View) -> Action | None:
        listening = view.phase in (Phase.HINTS, Phase.TELLING) and not view.box
        return Action(Verb.TELL, text=text) if listening else None

    def think(self, timer: str, view: View, stage: Stage[Casebook]) -> Callable[[], Move] | None:
        if timer != JUDGE:
            return None
        return partial(_propose, stage.content, view.case.id, stage.words.language, "\n".join(view.case.told))

    def played(self, event: Event) -> str | None:
        return str(event.facts["case"]) if event.kind == "case_opened" else None

    def spoken(self, view: View, stage: Stage[Casebook]) -> str | None:
        if view.phase is Phase.SOLVED:
            return plain_text(ranks.finish(view, stage))
        if view.box or view.phase not in (Phase.RIDDLE, Phase.SCENE, Phase.SCORING):
            return None
        case = reports.case_text(view.case, stage)
        if view.phase is Phase.SCENE:
            scene = case.scenes[len(view.case.scenes)]
            return "\n".join(map(stage.text, [scene.text, *(each.text for each in scene.questions)]))
        return stage.text(case.riddle if view.phase is Phase.RIDDLE else case.solution)

    def feats(self, view: View, seat: int) -> dict[str, int]:
        if view.phase is not Phase.SOLVED:
            return {}
        unaided = (
            view.band is not None and view.band >= _GOOD_BAND and not any(case.hints for case in view.cases)
        )
        return {
            "cases": len(view.cases),
            "ranked_points": view.track if view.band else 0,
            "band": view.band or 0,
            "unaided": int(unaided),
        }

    def rematch_options(self, options: Options, played: Sequence[str]) -> Options:
        return {name: value for name, value in options.items() if name != "first"}


def _propose(book: Casebook, case: str, language: str, story: str) -> Move:
    # A group's own case may have no keys, or keys in one language.
    keyed = [each for each in book.lexicons if case in book.keys and each in book.cases[case].title]
    hits = book.judge(case, language).hits(story) if language in keyed else []
    if not hits:
        # A mixed group may tell its story in another language than the one it reads.
        others = (book.judge(case, other).hits(story) for other in keyed if other != language)
        hits = max(others, key=len, default=[])
    return Move(None, Action(PROPOSE, tuple(part for hit in hits for part in (hit.detail, hit.quote))))
