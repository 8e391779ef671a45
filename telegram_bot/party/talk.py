"""Typed phrases and voice notes: what they mean at which table, and what is done about it."""

import re

from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import commands, evening, offers, play, schedule, secrecy, timezones
from telegram_bot.party.hearing import has_transcript
from telegram_bot.party.incoming import Kind
from telegram_bot.party.listening import (
    Listener,
    at_its_widest,
    before_a_game,
    listeners_of,
    speaks_in_secret,
)
from telegram_bot.party.offers import Choice
from telegram_bot.party.table import Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens import talk
from telegram_bot.screens.talk import Command, Meaning
from telegram_bot.screens.talk.understanding import MOST_OFFERS

# Like moves, these mean something else one step later.
_BOUND_TO_A_STEP = ("skip", "undo")
# These must not fall through to another game than the one that they were said of.
_BOUND_TO_A_GAME = ("stop", "leave", "kick", "skip", "pause", "extend", "resume", "begin")


def hear(visit: Visit) -> None:
    incoming = visit.incoming
    if incoming.sender is None and not (incoming.anonymous_admin and incoming.kind is Kind.TEXT):
        return
    if incoming.kind is Kind.VOICE and not has_transcript(visit):
        return
    if timezones.is_an_answer(visit):
        commands.run(visit, "timezone", visit.text.rstrip("."))
    elif incoming.sender and not (_answers_a_plan(visit) or _answers_an_offer(visit)):
        _interpret(visit, listeners_of(visit))


def offer_button(visit: Visit, offer_id: int, place: int) -> None:
    if choice := offers.take(visit, offer_id, place):
        visit.confirmed = True
        carry_out(visit, choice)


def carry_out(visit: Visit, choice: Choice) -> None:
    table = visit.room.table_by_id(choice.game) if choice.game else None
    if table:
        visit.room.focus = table.row.id
    if _needs_its_step(choice) and (table.step if table else 0) != choice.step:
        raise DeclinedError("talk.too_late")
    if choice.command in _BOUND_TO_A_GAME:
        _require_same_game(visit, choice, table)
    if choice.command:
        return commands.run(visit, choice.command, choice.text)
    if table is None:
        raise DeclinedError("talk.too_late")
    visit.table = table
    for action in choice.actions:
        play.act(visit, table, action)
    # A vote may change nothing that the board shows.
    if len(choice.actions) == 1 and not table.stepped:
        play.acknowledge(visit, table, choice.actions[0])
    return None


def _require_same_game(visit: Visit, choice: Choice, table: Table | None) -> None:
    if table and table.chat is not visit.room.chat:
        raise DeclinedError("talk.in_the_group")
    if (table is None or table.is_over) if choice.game else visit.room.foreground():
        raise DeclinedError("talk.too_late")


def _is_one_of(visit: Visit, *kinds: str) -> bool:
    """For the few answers that are a fixed phrase."""
    said = " ".join(re.findall(r"[\w'-]+", fold(visit.text[:60]).replace("’", "'")))
    return any(said in visit.words.spellings(kind) for kind in kinds)


def _answers_a_plan(visit: Visit) -> bool:
    """A reply to an appointment's card, or "go on" in a break."""
    if appointment := schedule.replied_to(visit.room):
        meaning = talk.understand(visit.text, before_a_game(visit)).meaning
        command = meaning.name if isinstance(meaning, Command) else ""
        declines = command == "leave" or _is_one_of(visit, "no", "not_coming")
        if declines or command == "join" or _is_one_of(visit, "yes", "coming"):
            schedule.sign(visit, appointment, not declines)
            return True
    elif _is_one_of(visit, "go_on") and commands.is_about_the_break(visit):
        evening.go_on(visit)
        return True
    return False


def _answers_an_offer(visit: Visit) -> bool:
    """A plain yes or no to the speaker's open question. A reply to a board is about that board."""
    yes, no = _is_one_of(visit, "yes"), _is_one_of(visit, "no")
    if visit.room.focus or not (yes or no):
        return False
    choices = offers.withdraw(visit, visit.person.id)
    if len(choices) != 1:
        return False
    visit.heard = visit.heard or _transcript(visit)
    if no:
        visit.answer(visit.words("offer.declined"))
    else:
        visit.confirmed = True
        carry_out(visit, choices[0])
    return True


def _interpret(visit: Visit, listeners: list[Listener]) -> None:
    readings = [(each, talk.understand(visit.text, each.moment)) for each in listeners]
    sure = [(each, reading.meaning) for each, reading in readings if reading.meaning]
    if sure:
        visit.heard = _transcript(visit)
        offers.withdraw(visit, visit.person.id)
        return _act_on(visit, sure)
    for listener in listeners:
        if listener.table and (told := listener.free_text(visit.text)) and not visit.incoming.overheard:
            return play.act(visit, listener.table, told)
    if any(each.table and each.table.step != _step_when_sent(visit, each.table) for each in listeners):
        return None if visit.incoming.overheard else visit.answer(visit.words("talk.too_late"))
    if visit.room.focus_is_outdated:
        return _not_understood(visit, listeners)
    if len(listeners) == 1:
        _refuse_if_a_move(visit, listeners[0])
    likely = [each.choice(meaning) for each, reading in readings for meaning in reading.offers]
    if likely:
        return offers.make(visit, visit.words("talk.did_you_mean"), likely[:MOST_OFFERS])
    return _not_understood(visit, listeners)


def _refuse_if_a_move(visit: Visit, listener: Listener) -> None:
    """A clear move that the rules do not allow now gets the reason that its button would."""
    moment = at_its_widest(visit, listener)
    reading = talk.understand(visit.text, moment) if moment else None
    wished = reading and (reading.meaning or reading.illegal)
    if listener.table and isinstance(wished, tuple):
        for action in wished:
            play.act(visit, listener.table, action)
        raise DeclinedError("refused.not_now")


def _act_on(visit: Visit, sure: list[tuple[Listener, Meaning]]) -> None:
    choices = [listener.choice(meaning) for listener, meaning in sure]
    for (listener, _), choice in zip(sure, choices, strict=True):
        choice.step = _step_when_sent(visit, listener.table) if listener.table else 0
    (listener, meaning), choice = sure[0], choices[0]
    lasting = listener.table.presenter.lasting_verbs if listener.table else ()
    if visit.room.focus_is_outdated and any(action.verb not in lasting for action in choice.actions):
        raise DeclinedError("talk.too_late")
    if len(sure) > 1 and (choice.actions or choice.command in commands.ABOUT_A_GAME):
        for (each, _), one in zip(sure, choices, strict=True):
            one.label = _with_game(one.label, each)
        return offers.make(visit, visit.words("talk.which_game"), choices)
    in_time = listener.table is None or listener.table.step == choice.step or not _needs_its_step(choice)
    if (
        in_time
        and choice.command not in commands.ASK_FIRST
        and talk.needs_confirming(meaning, listener.moment)
    ):
        return offers.make(visit, listener.moment.words("talk.sure", label=choice.label), [choice])
    return carry_out(visit, choice)


def _not_understood(visit: Visit, listeners: list[Listener]) -> None:
    """In a group, a typed reply may be a dare's answer or table talk, and is left in peace."""
    if not visit.incoming.private:
        if visit.heard:
            visit.answer(visit.words("talk.no_move"))
        return
    for table in (each.table for each in listeners if each.table):
        if speaks_in_secret(visit, table) and len(table.private_phones()) > 1:
            secrecy.relay(visit, table)
            return
    raise DeclinedError("use_buttons" if listeners[0].table else "no_game")


def _needs_its_step(choice: Choice) -> bool:
    return not choice.command or choice.command in _BOUND_TO_A_STEP


def _step_when_sent(visit: Visit, table: Table) -> int:
    fetch = visit.incoming.fetch
    return fetch.steps.get(table.row.id, -1) if fetch else table.step


def _transcript(visit: Visit) -> str | None:
    return visit.text if visit.incoming.kind is Kind.VOICE else None


def _with_game(label: str, listener: Listener) -> str:
    """A private chat's games may be of one kind, so the players tell them apart."""
    moment = listener.moment
    return f"{moment.words.plain(f'{moment.game}.title')} ({', '.join(moment.names[:3])}): {label}"
