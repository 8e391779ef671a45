"""What has just happened in the city."""

from itertools import groupby

from markupsafe import Markup

from rules.city_killer.city import coordinates
from rules.moves import Event
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.screen import lines, visible_length

# Events of these kinds that follow each other share a line.
_LISTED = ("intimidated", "calmed", "sent", "moved")
_ON_THE_MAP = ("started", "intimidated", "sent", "moved")
_NEVER_DROPPED = ("murdered", "spared", "testified", "surveyed")


def news(scene: Scene, room: int) -> Markup:
    """As much as fits into `room` characters. The oldest and least important lines go first."""
    reports: list[tuple[str, Markup]] = []
    for kind, run in groupby(scene.stage.news, lambda event: event.kind):
        events = list(run)
        texts = (
            [_listed(scene, kind, events)] if kind in _LISTED else [_report(scene, each) for each in events]
        )
        reports += [(kind, text) for text in texts]
    if scene.turn_is_under_way:
        # The map shows the night's work by now, and a short caption keeps the map on the screen.
        reports = [(kind, text.split("\n")[0]) for kind, text in reports if kind not in _ON_THE_MAP]
    while reports and visible_length(lines(*(text for _, text in reports))) > room:
        reports.remove(next((each for each in reports if each[0] not in _NEVER_DROPPED), reports[0]))
    return lines(*(text for _, text in reports))


def _listed(scene: Scene, kind: str, events: list[Event]) -> Markup:
    blocks = [coordinates(int(event.facts.get("block", 0))) for event in events]
    if kind == "moved":
        return scene.words("news.moved", blocks=" → ".join(blocks))
    names = [scene.who(int(event.facts["resident"])) for event in events]
    if kind == "sent":
        return Markup("🚶 {}").format(
            ", ".join(f"{name} → {block}" for name, block in zip(names, blocks, strict=True))
        )
    return scene.words(f"news.{kind}", who=scene.words.listing(names))


def _report(scene: Scene, event: Event) -> Markup:
    words, facts = scene.words, event.facts
    number = int(facts.get("resident", 0))
    match event.kind:
        case "murdered":
            text = scene.resident(number)
            return words(
                "news.murdered",
                block=coordinates(int(facts["block"])),
                who=scene.who(number),
                name=scene.stage.text(text.name),
                traits=scene.traits(number),
                epitaph=scene.stage.text(text.epitaph),
            )
        case "testified":
            question = words(f"question.{facts['question']}")
            return words(
                "news.testified",
                who=scene.who(number),
                question=question,
                answer=scene.yes_or_no(facts["answer"]),
            )
        case "surveyed":
            return words("news.surveyed", who=scene.who(number), answer=scene.yes_or_no(facts["answer"]))
        case "watching":
            return words("news.watching", who=scene.who(number))
        case "started":
            return words("news.started", block=coordinates(int(facts["block"])))
        case "token":
            return words(f"news.token.{facts['side']}", group=scene.group(str(facts["group"])))
        case "bell":
            return words("killer.news.bell")
        case "handed_over":
            return words(f"news.handed_over.{facts['side']}")
    return scene.stage.plain_news(event)
