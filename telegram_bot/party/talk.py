"""Typed phrases and voice notes: what they mean at which table, and what is done about it."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from rules.moves import Action
from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import commands, offers, play, secrecy, timezones
from telegram_bot.party.incoming import Fetch, Fetched, FetchNeededError, Kind
from telegram_bot.party.offers import Choice
from telegram_bot.party.publishing import stage_of
from telegram_bot.party.table import PRIVATE, PUBLIC, Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens import talk
from telegram_bot.screens.talk import Command, Meaning, Moment
from telegram_bot.storage.tables import Status

QUIET_SECONDS = 12 * 3600
MOST_OFFERS = 3
# Like moves, these mean something else one step later.
_BOUND_TO_A_STEP = ("skip", "undo")


@dataclass(frozen=True)
class _Listener:
    """A game that may be meant, or with no table the host alone."""

    table: Table | None
    moment: Moment

    def choice(self, meaning: Meaning) -> Choice:
        choice = Choice(label=talk.label(meaning, self.moment))
        if self.table:
            choice.game, choice.step = self.table.row.id, self.table.step
        if isinstance(meaning, Command):
            choice.command, choice.text = meaning.name, meaning.text
        else:
            choice.actions = list(meaning)
        return choice

    def free_text(self, text: str) -> Action | None:
        table = self.table
        return table.presenter.free_text(text, table.view()) if table and table.state else None


def hear(visit: Visit) -> None:
    if visit.incoming.sender is None:
        return
    if visit.incoming.kind is Kind.VOICE and not _has_transcript(visit):
        return
    if timezones.is_an_answer(visit):
        commands.run(visit, "timezone", visit.text.rstrip("."))
    elif not _answers_an_offer(visit):
        _interpret(visit, _listeners(visit))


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


def _has_transcript(visit: Visit) -> bool:
    """Puts it in the place of typed text. Raises `FetchNeededError` the first time round."""
    incoming = visit.incoming
    if incoming.fetched is None:
        raise FetchNeededError(incoming.fetch or _how_to_hear(_listeners(visit)))
    if incoming.fetched.refusal:
        _pass_on_refusal(visit, incoming.fetched)
    elif incoming.fetched.text:
        visit.incoming = incoming.model_copy(update={"text": incoming.fetched.text})
        visit.heard = None if incoming.overheard else incoming.fetched.text
        return True
    elif not incoming.overheard:
        raise DeclinedError("voice.nothing_heard")
    return False


def _how_to_hear(listeners: list[_Listener]) -> Fetch:
    first = listeners[0]
    return Fetch(
        language=first.moment.words.language,
        phrases=talk.likely_phrases(first.moment),
        free_speech=first.free_text("") is not None,
        steps={each.table.row.id: each.table.step for each in listeners if each.table},
    )


def _pass_on_refusal(visit: Visit, fetched: Fetched) -> None:
    chat, now, cause = visit.room.chat, visit.room.now, fetched.lasting_cause
    if cause and (cause not in chat.told or now - chat.told[cause] >= QUIET_SECONDS):
        chat.told = chat.told | {cause: now}
    elif cause or visit.incoming.overheard:
        return
    visit.answer(Markup(fetched.refusal))


def _answers_an_offer(visit: Visit) -> bool:
    """A plain yes or no to the speaker's open question. A reply to a board is about that board."""
    said = " ".join(re.findall(r"[\w']+", fold(visit.text[:60])))
    yes, no = said in visit.words.spellings("yes"), said in visit.words.spellings("no")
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


def _listeners(visit: Visit) -> list[_Listener]:
    room, pinned = visit.room, visit.incoming.fetch
    focused = room.focused()
    if pinned and pinned.steps:
        tables = [table for game in pinned.steps if (table := room.table_by_id(game))]
    elif focused and (not focused.is_over or _legal_actions(visit, focused)):
        tables = [focused]
    elif visit.incoming.private:
        tables = list(dict.fromkeys([*room.tables_here(), *secrecy.secret_tables(room)]))
    else:
        tables = [front] if (front := room.foreground()) else room.tables_here()
    return [_Listener(table, _moment(visit, table)) for table in tables] or [
        _Listener(None, _moment(visit, None))
    ]


def _moment(visit: Visit, table: Table | None) -> Moment:
    overheard = visit.incoming.overheard
    if table is None:
        return Moment(visit.room.words, None, [], False, None, None, [], overheard)
    view = stage = None
    if table.state and _speaks_in_secret(visit, table):
        seat = table.seats_of(visit.person.id)[0]
        view, stage = table.game.view(table.state, seat), stage_of(table, PRIVATE)
        # What a team writes to each other is no order, unless it replies to the board.
        overheard = len(table.private_phones()) > 1 and visit.room.focus is None
    elif table.state:
        view, stage = table.view(), stage_of(table, PUBLIC)
    names, paused = [seat.name for seat in table.seats], table.row.status in (Status.PAUSED, Status.SHELVED)
    return Moment(
        table.words, table.row.kind, names, paused, view, stage, _legal_actions(visit, table), overheard
    )


def _speaks_in_secret(visit: Visit, table: Table) -> bool:
    return visit.incoming.private and visit.person.id in table.private_phones()


def _legal_actions(visit: Visit, table: Table) -> list[Action]:
    """In the group, a secret role has none: whether a move is legal would give the secret away."""
    user = visit.person.id
    if table.state is None or (user in table.private_phones() and not visit.incoming.private):
        return []
    actions = (
        action for seat in table.seats_of(user) for action in table.game.legal_actions(table.state, seat)
    )
    return list(dict.fromkeys(actions))


def _interpret(visit: Visit, listeners: list[_Listener]) -> None:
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
    likely = [each.choice(meaning) for each, reading in readings for meaning in reading.offers]
    if likely:
        return offers.make(visit, visit.words("talk.did_you_mean"), likely[:MOST_OFFERS])
    return _not_understood(visit, listeners)


def _act_on(visit: Visit, sure: list[tuple[_Listener, Meaning]]) -> None:
    choices = [listener.choice(meaning) for listener, meaning in sure]
    for (listener, _), choice in zip(sure, choices, strict=True):
        choice.step = _step_when_sent(visit, listener.table) if listener.table else 0
    (listener, meaning), choice = sure[0], choices[0]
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


def _not_understood(visit: Visit, listeners: list[_Listener]) -> None:
    """In a group, a typed reply may be a dare's answer or table talk, and is left in peace."""
    if not visit.incoming.private:
        if visit.heard:
            visit.answer(visit.words("talk.no_move"))
        return
    for table in (each.table for each in listeners if each.table):
        if _speaks_in_secret(visit, table) and len(table.private_phones()) > 1:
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


def _with_game(label: str, listener: _Listener) -> str:
    """A private chat's games may be of one kind, so the players tell them apart."""
    moment = listener.moment
    return f"{moment.words.plain(f'{moment.game}.title')} ({', '.join(moment.names[:3])}): {label}"
