"""The city as a picture, and as text for a group that forbids photos."""

from collections.abc import Collection
from typing import Any

from markupsafe import Markup

from rules.city_killer.city import BLOCKS, GROUPS, QUESTIONS, TRAITS, Building
from telegram_bot.screens.killer import notebook
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.screen import Picture, bold, lines

_SIGNS = ("scared", "watched", "detective", "scene")


def city_picture(scene: Scene, marked: Collection[int] = ()) -> Picture:
    town, say = scene.town, scene.words.plain
    scenes = {murder.block: number for number, murder in enumerate(town.murders, 1)}
    blocks = [
        {
            "people": [_person(scene, each, each in marked) for each in town.in_block(block)],
            "building": town.buildings.get(block),
            "scene": scenes.get(block),
            "detective": block == town.detective,
        }
        for block in BLOCKS
    ]
    ruled_out = notebook.ruled_out(town)
    motives = ["~" * (motive in ruled_out) + say(f"motive.{motive}") for motive in town.motives]
    kinds = {"trait": QUESTIONS, "group": GROUPS, "building": tuple(Building), "sign": _SIGNS}
    spec = {
        "title": say("killer.map.round", round=town.round) if town.round else say("killer.map.title"),
        "blocks": blocks,
        "words": {str(name): say(f"{kind}.{name}") for kind, names in kinds.items() for name in names},
        "panels": [{"title": say("killer.map.motives"), "items": motives}],
    }
    return Picture(kind="city", spec=spec, as_text=city_text(scene))


def city_text(scene: Scene) -> Markup:
    town, rows = scene.town, []
    for block in BLOCKS:
        signs = "💀" * any(murder.block == block for murder in town.murders) + "🕵️" * (block == town.detective)
        people = [
            Markup("{}{}{} ({})").format(
                scene.who(each),
                "😨" * (each in town.scared),
                "👁" * (each == town.watched),
                scene.traits(each),
            )
            for each in town.in_block(block)
        ]
        rows.append(bold(scene.block(block) + signs) + " " + Markup("; ").join(people))
    return lines(*rows, scene.words("killer.map.legend"))


def _person(scene: Scene, number: int, marked: bool) -> dict[str, Any]:
    resident = scene.resident(number)
    return {
        **{field: getattr(resident, field) for field in ("icon", "group", *TRAITS)},
        "label": scene.who(number),
        "scared": number in scene.town.scared,
        "watched": number == scene.town.watched,
        "marked": marked,
    }
