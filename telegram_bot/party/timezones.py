"""A group's time zone, which the bot asks for when it first needs it."""

from markupsafe import Markup

from telegram_bot.language import when
from telegram_bot.language.words import DeclinedError
from telegram_bot.party import offers, preferences, rounds, schedule
from telegram_bot.party.offers import Choice
from telegram_bot.party.visit import Visit
from telegram_bot.screens import hosting
from telegram_bot.screens.screen import Screen
from telegram_bot.storage.tables import Priority

SLOT = "timezone"
_MOST_BUTTONS, _LONGEST_PLACE = 6, 60


def command(visit: Visit) -> Choice | None:
    """Returns the command that has waited for the zone."""
    room, words = visit.room, visit.words
    if not visit.text:
        zone = room.chat.timezone
        question = _now_in(visit, zone, "timezone.is") if zone else words("timezone.which")
        _ask(visit, question, when.likely_zones(words.language))
        return None
    zones = when.find_zones(visit.text[:_LONGEST_PLACE])
    if not zones:
        raise DeclinedError("timezone.unknown")
    if len(zones) > 1:
        _ask(visit, words("timezone.several"), zones)
        return None
    preferences.claim(visit, SLOT)
    changed, room.chat.timezone = room.chat.timezone != zones[0], zones[0]
    if changed:
        schedule.zone_changed(room)
        rounds.zone_changed(room)
    offers.withdraw(visit, offers.ANYONE)
    postponed = offers.withdraw(visit, offers.POSTPONED)
    confirmation = _now_in(visit, zones[0], "timezone.set")
    if postponed and not visit.tapped:
        # Ahead of what that command brings.
        room.outbox.announce(Screen(text=confirmation))
    else:
        visit.answer(confirmation)
    return next(iter(postponed), None)


def postpone(visit: Visit) -> None:
    """The command that is being handled needs a zone."""
    incoming = visit.incoming
    offers.keep(
        visit,
        [Choice(command=incoming.command, text=incoming.text, sender=incoming.sender)],
        offers.POSTPONED,
    )
    _ask(visit, visit.words("timezone.needed"), when.likely_zones(visit.words.language))


def is_an_answer(visit: Visit) -> bool:
    """A reply to the question; in private, where nobody bothers to reply, any place while it is open."""
    room = visit.room
    question = room.outbox.live(SLOT)
    if question is None or question.message_id == visit.incoming.replied:
        return question is not None
    is_open = room.chat.timezone is None and room.now - question.posted_at < offers.OPEN_SECONDS
    return visit.incoming.private and is_open and bool(when.find_zones(visit.text[:_LONGEST_PLACE]))


def _ask(visit: Visit, question: Markup, zones: list[str]) -> None:
    choices = [
        Choice(label=when.show_zone(zone, visit.words), command="timezone", text=zone)
        for zone in zones[:_MOST_BUTTONS]
    ]
    offer = offers.keep(visit, choices, offers.ANYONE)
    screen = hosting.zone_question(question, offer.id, [each.label for each in choices], visit.words)
    visit.room.outbox.post(SLOT, screen, priority=Priority.REPLY, anew=True)


def _now_in(visit: Visit, zone: str, key: str) -> Markup:
    now, words = visit.room.now, visit.words
    return words(key, zone=zone, time=when.show_time(now, words, zone, now))
