"""Which games a phrase may be meant for, and what its speaker can see and do at each."""

from dataclasses import dataclass, replace

from rules.moves import Action
from telegram_bot.party import evening, secrecy
from telegram_bot.party.incoming import Kind
from telegram_bot.party.offers import Choice
from telegram_bot.party.publishing import stage_of
from telegram_bot.party.table import PRIVATE, PUBLIC, Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens import talk
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.talk import Command, Meaning, Moment
from telegram_bot.storage.tables import Status


@dataclass(frozen=True)
class Listener:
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


def listeners_of(visit: Visit) -> list[Listener]:
    room, pinned = visit.room, visit.incoming.fetch
    focused = room.focused()
    if pinned and pinned.steps:
        tables = [table for game in pinned.steps if (table := room.table_by_id(game))]
    elif focused and (not focused.is_over or _legal_actions(visit, focused)):
        tables = [focused]
    elif evening.is_on_a_break(room):
        return [Listener(None, before_a_game(visit))]
    elif visit.incoming.private:
        tables = list(dict.fromkeys([*room.tables_here(), *secrecy.secret_tables(room)]))
    else:
        tables = [front] if (front := room.foreground()) else room.tables_here()
    return [Listener(table, _moment(visit, table)) for table in tables] or [
        Listener(None, _moment(visit, None))
    ]


def _moment(visit: Visit, table: Table | None) -> Moment:
    overheard, spoken = visit.incoming.overheard, visit.incoming.kind is Kind.VOICE
    if table is None:
        return Moment(visit.room.words, None, [], False, None, None, [], overheard, spoken)
    view = stage = None
    if table.state and speaks_in_secret(visit, table):
        seat = table.seats_of(visit.person.id)[0]
        view, stage = table.game.view(table.state, seat), stage_of(table, PRIVATE)
        # What a team writes to each other is no order, unless it replies to the board.
        overheard = len(table.private_phones()) > 1 and visit.room.focus is None
    elif table.state:
        view, stage = table.view(), stage_of(table, PUBLIC)
    names, paused = [seat.name for seat in table.seats], table.row.status == Status.PAUSED
    return Moment(
        table.words,
        table.row.kind,
        names,
        paused,
        view,
        stage,
        _legal_actions(visit, table),
        overheard,
        spoken,
    )


def speaks_in_secret(visit: Visit, table: Table) -> bool:
    return visit.incoming.private and visit.person.id in table.private_phones()


def _legal_actions(visit: Visit, table: Table) -> list[Action]:
    """In the group, a secret role has none: whether a move is legal would give the secret away."""
    user = visit.person.id
    if table.state is None or (user in table.private_phones() and not visit.incoming.private):
        return []
    return _actions_of(table, table.seats_of(user))


def at_its_widest(visit: Visit, listener: Listener) -> Moment | None:
    """As if the speaker were on turn and nothing were paused, to tell a move at the wrong time from talk."""
    table = listener.table
    if table is None or table.state is None or listener.moment.overheard:
        return None
    secret = table.private_phones()
    if visit.person.id in secret:
        return replace(listener.moment, paused=False) if visit.incoming.private else None
    seats = [seat for seat in table.active_seats() if table.seats[seat].user not in secret]
    return replace(listener.moment, paused=False, actions=_actions_of(table, seats))


def _actions_of(table: Table, seats: list[int]) -> list[Action]:
    return list(
        dict.fromkeys(action for seat in seats for action in table.game.legal_actions(table.state, seat))
    )


def before_a_game(visit: Visit) -> Moment:
    """An appointment or a break is spoken of as a lobby is."""
    return Moment(visit.room.words, next(iter(PRESENTERS)), overheard=visit.incoming.overheard)
