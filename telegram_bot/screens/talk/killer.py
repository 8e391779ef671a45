"""City Killer by phrases."""

from collections.abc import Iterator
from functools import cached_property

from rules.city_killer import investigation, night
from rules.city_killer.city import coordinates
from rules.city_killer.state import NOBODY, Duty, Verb
from rules.moves import Action
from telegram_bot.language.phrases import Name, Utterance
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.talk import detective, townsfolk, underworld
from telegram_bot.screens.talk.meanings import Guess, Talk
from telegram_bot.screens.talk.townsfolk import RESIDENT, Hearing

_MAP = ("block.", "building.", "direction.")
_TOPICS = {
    Duty.ALLIES: ("group.", "pick."),
    Duty.CHOOSE_GROUP: ("group.", "pick."),
    Duty.START: (*_MAP, "turn.move"),
    Duty.NIGHT: ("night.", "block."),
    Duty.ANSWER: ("witness.",),
    Duty.EVACUATE: (*_MAP, "crowd."),
    Duty.SHIFT: (*_MAP, "crowd."),
    Duty.INVESTIGATE: (*_MAP, "turn.", "trait.", "charge.", "motive."),
    Duty.ACCUSE: ("charge.", "motive."),
}
_READERS = {
    Duty.ALLIES: townsfolk.groups,
    Duty.CHOOSE_GROUP: townsfolk.groups,
    Duty.START: detective.start,
    Duty.NIGHT: underworld.plan,
    Duty.ANSWER: underworld.answer,
    Duty.EVACUATE: townsfolk.crowd,
    Duty.SHIFT: townsfolk.crowd,
    Duty.INVESTIGATE: detective.turn,
    Duty.ACCUSE: detective.accusation,
}
_BUTTONS = {Verb.FOR_ME: "for_me", Verb.STRIKE: "strike", Verb.RETHINK: "rethink", Verb.ALARM: "alarm"}


class KillerTalk(Talk):
    grave = (Verb.STRIKE, Verb.ACCUSE)

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.moment.view, self.stage)

    @property
    def duty(self) -> Duty | None:
        """None while it is not the speaker's move."""
        return self.scene.town.task.duty if self.verbs - {Verb.DELEGATE} else None

    def topics(self) -> tuple[str, ...]:
        residents = (f"{RESIDENT}{each.id}" for each in self.scene.town.residents)
        own = (*_TOPICS.get(self.duty, ()), *residents) if self.duty else ()
        return "killer.", *["hideout."] * (Verb.DELEGATE in self.verbs), *own

    def names(self) -> list[Name]:
        scene, topics = self.scene, _TOPICS.get(self.duty, ()) if self.duty else ()
        if not topics or self.duty is Duty.ANSWER:
            return []
        names = [
            Name(f"{RESIDENT}{person.id}", self.stage.text(text))
            for person in map(scene.resident, range(len(scene.town.residents)))
            for text in (person.profession, person.name)
        ]
        if "motive." in topics:
            names += [
                Name(f"motive.{each}", self.words.plain(f"motive.{each}")) for each in scene.town.motives
            ]
        return names

    def guesses(self, said: Utterance) -> Iterator[Guess]:
        hearing = Hearing(said, self.scene, self.moment.actions)
        handing_over = list(underworld.delegation(hearing))
        yield from handing_over
        if self.duty in _READERS and not handing_over:
            yield from _READERS[self.duty](hearing)

    def is_legal(self, actions: tuple[Action, ...]) -> bool:
        """Later steps are checked against what the earlier ones will have changed."""
        town, secrets = self.scene.town, self.scene.view.secrets
        legal = self.moment.actions
        for action in actions:
            if action not in legal:
                return False
            if action.verb == Verb.MOVE:
                turn = town.turn.model_copy(update={"moves": town.turn.moves - 1, "witnesses": []})
                town = town.model_copy(update={"detective": action.number(), "turn": turn})
                legal = investigation.turn_options(town)
            elif action.verb in (Verb.VICTIM, Verb.SCARE) and secrets:
                plan = secrets.plan
                step = (
                    {"scare": [*plan.scare, action.number()]}
                    if action.verb == Verb.SCARE
                    else {"victim": action.number()}
                )
                secrets = secrets.model_copy(update={"plan": plan.model_copy(update=step)})
                legal = night.night_options(town, secrets)
            elif action.verb == Verb.SEND:
                legal = [each for each in legal if each.args[:1] != action.args[:1]]
        return True

    def label(self, action: Action) -> str:
        scene, say = self.scene, self.words.plain
        match action.verb, action.args:
            case Verb.ASK | Verb.DINER, (int(witness), question):
                return say(
                    f"talk.{action.verb}", who=scene.who(witness), question=say(f"talk.trait.{question}")
                )
            case Verb.ACCUSE, (int(suspect), str(motive)):
                return say("talk.accuse", who=scene.who(suspect), motive=scene.motive(motive))
            case Verb.SEND, (int(resident), int(block)):
                return f"{scene.who(resident)} → {coordinates(block)}"
            case Verb.MOVE | Verb.START, (int(block),):
                return f"🕵️ → {scene.block(block)}"
            case Verb.VICTIM, (victim,) if victim == NOBODY:
                return say("talk.spare")
            case Verb.VICTIM | Verb.SCARE | Verb.WATCH | Verb.CALM, (int(resident),):
                return say(f"talk.{action.verb}", who=scene.who(resident))
            case Verb.ALLY | Verb.GROUP, (str(group),):
                return scene.group(group).striptags()
            case Verb.SAY, (answer,):
                return scene.yes_or_no(answer).striptags()
            case Verb.DELEGATE, (handed_over,):
                return say(f"killer.button.{'delegate' if handed_over else 'take_back'}")
            case Verb.CHECK, _:
                return say("killer.button.check", who=scene.who(scene.town.watched or 0))
            case Verb.FINISH, _:
                return say(f"killer.button.{'leave_them' if self.duty is Duty.SHIFT else 'end_turn'}")
        return say(f"killer.button.{_BUTTONS[Verb(action.verb)]}")

    def likely_phrases(self) -> list[str]:
        if self.duty is None:
            return []
        scene, actions = self.scene, self.moment.actions
        about = [Verb.ASK, Verb.DINER, Verb.WATCH, Verb.CALM, Verb.VICTIM, Verb.SCARE, Verb.SEND]
        if self.duty is Duty.ACCUSE:
            about.append(Verb.ACCUSE)
        people = [
            scene.who(each.number()) for each in actions if each.verb in about and each.number() != NOBODY
        ]
        groups = [self.label(each) for each in actions if each.verb in (Verb.ALLY, Verb.GROUP)]
        motives = [scene.motive(each).striptags() for each in scene.town.motives if Verb.ACCUSE in self.verbs]
        frames = self.examples(*(verb for verb in _SPOKEN_FRAMES if verb in self.verbs))
        lists = [", ".join(dict.fromkeys(each)) for each in (people, groups) if each]
        return [*lists, *frames, *motives]


# The verbs that have likely phrases of their own, in the order in which a short prompt needs them.
_SPOKEN_FRAMES = (
    Verb.ASK,
    Verb.MOVE,
    Verb.SEND,
    Verb.VICTIM,
    Verb.SCARE,
    Verb.STRIKE,
    Verb.SAY,
    Verb.WATCH,
    Verb.CHECK,
    Verb.CALM,
    Verb.ACCUSE,
)
