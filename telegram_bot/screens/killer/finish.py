"""The end, where everything is shown."""

from markupsafe import Markup

from rules.city_killer.state import Ending, Side
from telegram_bot.screens.killer.naming import Scene
from telegram_bot.screens.killer.news import news
from telegram_bot.screens.screen import lines, paragraphs

_NEWS_ROOM = 500


def finish(scene: Scene) -> Markup:
    town, secrets, words = scene.town, scene.view.secrets, scene.words
    assert secrets
    winners = scene.players(town.winner or Side.DETECTIVE)
    lies = [
        words(
            "news.testified",
            who=scene.who(each.witness),
            question=words(f"question.{each.question}"),
            answer=scene.yes_or_no(each.answer),
        )
        for each in town.lies(secrets.killer)
    ]
    return paragraphs(
        lines(
            words(f"killer.{town.ending}.over"),
            None if town.ending is Ending.ABANDONED else words("killer.winners", names=winners),
        ),
        news(scene, _NEWS_ROOM),
        lines(
            words("killer.accused", who=scene.who(town.accused[0]), motive=scene.motive(town.accused[1]))
            if town.accused
            else None,
            words(
                "killer.unmasked",
                who=scene.who(secrets.killer),
                name=scene.stage.text(scene.resident(secrets.killer).name),
                traits=scene.traits(secrets.killer),
            ),
            "🎭 " + scene.motive_with_rule(secrets.motive),
            words("killer.allies", group=scene.group(secrets.allies)) if secrets.allies else None,
            None if secrets.figurant is None else words("killer.figurant", who=scene.who(secrets.figurant)),
        ),
        lines(words("killer.lies"), *lies) if lies else words("killer.no_lies"),
        words("killer.farewell"),
    )
