"""Stop, skip, pause, extend and kick: at once for the opener or an admin, and else by a majority."""

from enum import StrEnum

from markupsafe import Markup

from rules.game import Tally
from rules.moves import Action, Move, Order
from telegram_bot.language.options import SECONDS, read_options
from telegram_bot.language.words import DeclinedError, Words
from telegram_bot.party import seating
from telegram_bot.party.table import Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens import hosting
from telegram_bot.storage.tables import Petition, Priority, Status

VOTING_SECONDS = 300


class Wish(StrEnum):
    STOP = "stop"
    SKIP = "skip"
    PAUSE = "pause"
    EXTEND = "extend"
    KICK = "kick"  # a seat's key


def stop(visit: Visit) -> None:
    room = visit.room
    _ask(visit, room.current() or room.latest(Status.SHELVED) or room.table(), Action(Wish.STOP))


def skip(visit: Visit) -> None:
    _ask(visit, visit.room.running_table(), Action(Wish.SKIP))


def pause(visit: Visit) -> None:
    _ask(visit, visit.room.running_table(), Action(Wish.PAUSE))


def extend(visit: Visit) -> None:
    table = visit.room.running_table()
    amounts = read_options(visit.text, visit.words, "extend.usage", counted=["rounds", SECONDS])
    if len(amounts) > 1 or any(amount < 1 for amount in amounts.values()):
        raise DeclinedError("extend.usage")
    _ask(visit, table, Action(Wish.EXTEND, next(iter(amounts.items()), ())))


def kick(visit: Visit) -> None:
    table, about = visit.room.table(), visit.incoming.about
    visit.require_player(table)
    meant = seating.named_seats(table, visit.text) if visit.text else []
    meant = meant or (table.seats_of(about)[:1] if about else [])
    if len(meant) == 1:
        return kick_seat(visit, table, table.seats[meant[0]].key)
    if (visit.text or about) and not meant:
        raise DeclinedError("kick.unknown")
    seats = [table.seats[seat] for seat in meant or table.active_seats()]
    return visit.show(hosting.whom_to_kick(seats, table.row.id, visit.words))


def kick_seat(visit: Visit, table: Table, key: int) -> None:
    _ask(visit, table, Action.of(Wish.KICK, key))


def second(visit: Visit, table: Table, petition_id: int) -> None:
    petition = table.store.get(Petition, petition_id)
    if petition is None or petition.game_id != table.row.id or not _is_open(petition, table):
        raise DeclinedError("petition.closed")
    _ask(visit, table, Action(petition.verb, tuple(petition.args)))
    visit.answer(visit.words("vote_counted"))


def _ask(visit: Visit, table: Table, wish: Action) -> None:
    visit.require_player(table)
    _check(table, wish)
    petition = _open_petition(table, wish)
    votes = [*(petition.votes if petition else []), *([visit.person.id] if visit.plays_at(table) else [])]
    tally = Tally.count(votes, table.phones())
    owns_the_seat = (
        wish.verb == Wish.KICK
        and visit.plays_at(table)
        and table.seats[_target(table, wish)].user == visit.person.id
    )
    if tally.carried or owns_the_seat or visit.is_in_charge_of(table):
        if petition:
            _show(visit, table, petition, Tally(tally.needed, tally.needed))
            table.store.delete(petition)
        _grant(table, wish)
    elif petition and visit.person.id in petition.votes:
        raise DeclinedError("refused.already_voted")
    else:
        petition = petition or _file(table, wish)
        petition.votes = votes
        _show(visit, table, petition, tally)


def _check(table: Table, wish: Action) -> None:
    """Nobody should vote on what cannot be done."""
    if table.row.status in (Status.FINISHED, Status.CLOSED):
        raise DeclinedError("refused.game_over")
    if wish.verb in (Wish.SKIP, Wish.PAUSE) and table.row.status != Status.RUNNING:
        raise DeclinedError("is_paused")
    if wish.verb == Wish.KICK:
        seat = _target(table, wish)
        if table.state:
            table.allows(Move.by_host(Order.LEAVE, seat))
    elif wish.verb in (Wish.SKIP, Wish.EXTEND):
        table.allows(Move(None, wish))


def _grant(table: Table, wish: Action) -> None:
    table.touch()
    if wish.verb == Wish.PAUSE:
        table.set_status(Status.PAUSED)
    elif wish.verb == Wish.KICK:
        index = _target(table, wish)
        seat = table.seats[index]
        if not seat.guest:
            table.row.barred = [*table.row.barred, seat.user]
        seating.unseat(table, [index])
    elif table.in_lobby:
        table.set_status(Status.CLOSED)
        # An edit far up the chat would leave the command looking unanswered.
        table.repost = True
    else:
        table.play(Move(None, wish))


def _target(table: Table, wish: Action) -> int:
    for index, seat in enumerate(table.seats):
        if seat.key == wish.number():
            return index
    raise DeclinedError("kick.unknown")


def _open_petition(table: Table, wish: Action) -> Petition | None:
    filed = table.store.find(Petition, game_id=table.row.id, verb=wish.verb)
    return next((each for each in filed if tuple(each.args) == wish.args and _is_open(each, table)), None)


def _is_open(petition: Petition, table: Table) -> bool:
    """A vote to skip one turn must not skip the next."""
    return table.now < petition.expires_at and (
        petition.verb != Wish.SKIP or petition.step == table.state.step
    )


def _file(table: Table, wish: Action) -> Petition:
    petition = Petition(
        game_id=table.row.id,
        verb=wish.verb,
        args=list(wish.args),
        step=table.state.step if table.state else 0,
        expires_at=table.now + VOTING_SECONDS,
    )
    table.store.add(petition)
    return petition


def _show(visit: Visit, table: Table, petition: Petition, tally: Tally) -> None:
    wish = _worded(table, Action(petition.verb, tuple(petition.args)), visit.words)
    screen = hosting.petition(wish, tally, table.row.id, petition.id, visit.words)
    visit.room.outbox.post(f"petition:{petition.id}", screen, priority=Priority.REPLY)


def _worded(table: Table, wish: Action, words: Words) -> Markup:
    if wish.verb == Wish.KICK:
        return words("petition.kick", name=table.seats[_target(table, wish)].shown)
    if wish.args:
        amount = (
            words.duration(wish.number(1))
            if wish.args[0] == SECONDS
            else words.count("rounds", wish.number(1))
        )
        return words("petition.extend_by", amount=amount)
    return words(f"petition.{wish.verb}")
