"""Who sits at a table: joining, guests, leaving."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count

from rules.moves import TRAIT, Action, Move, Order, Reason, RefusedError
from telegram_bot.language.words import DeclinedError, Words, fold
from telegram_bot.party import secrecy
from telegram_bot.party.incoming import Person
from telegram_bot.party.table import Table
from telegram_bot.party.visit import Visit
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.tables import Attendance, LoggedMove, Status

LONGEST_GUEST_NAME = 32
_LONGEST_NAME = 64


def join_by_button(visit: Visit, table: Table, traits: list[str]) -> None:
    """Joins, comes back, or switches drinks: on a shared phone, for the guest whose turn it is."""
    if not set(traits) <= table.presenter.traits.keys():
        raise DeclinedError("stale_button")
    own = _own_seat(table, visit.person)
    waiting = table.game.waiting_for(table.state)[:1] if table.state else []
    on_turn = [seat for seat in waiting if table.seats[seat].user == visit.person.id]
    absent = own is not None and own not in table.active_seats()
    _seat(visit, table, own if absent or not on_turn else on_turn[0], None, traits)


def join_by_command(visit: Visit, table: Table) -> None:
    """`/join`, `/join sober`, or `/join Anna, Boris sober`."""
    person, entries = visit.person, _entries(visit)
    if len(entries) > table.game.max_seats:
        raise RefusedError(Reason.TABLE_FULL)
    if not entries:
        return _join_with_own_guests(visit, table)
    taken = []
    for entry in entries:
        name, traits = _name_and_traits(entry, table.presenter.traits, visit.words)
        is_own = not name or name.casefold() in (person.first_name.casefold(), person.full_name.casefold())
        known = _own_seat(table, person) if is_own else _guest_seat(table, person.id, name)
        if known in taken:
            # The same name twice in one list means two people.
            known, is_own, name = None, False, name or person.first_name
        taken.append(_seat(visit, table, known, None if is_own else name, traits, alone=len(entries) == 1))
    return None


def seat_person(table: Table, person: Person, traits: list[str], guest: str | None = None) -> int:
    if person.id in table.row.barred:
        raise DeclinedError("join.barred")
    if len(table.seats) >= table.game.max_seats:
        raise RefusedError(Reason.TABLE_FULL)
    seat = Seat(
        key=max((each.key for each in table.seats), default=0) + 1,
        user=person.id,
        name=_unique(table, [guest] if guest else [person.first_name, person.full_name]),
        username=None if guest else person.username,
        guest=guest is not None,
        traits=traits,
    )
    table.set_seats([*table.seats, seat])
    table.row.opener = table.row.opener or person.id
    if not table.store.get(Attendance, person.id, table.row.id):
        table.store.add(Attendance(user_id=person.id, game_id=table.row.id))
    if table.state:
        table.play(Move.by_host(Order.JOIN, len(table.seats) - 1, table.phone_of(person.id), *traits))
    return len(table.seats) - 1


def seat_of(person: Person) -> Seat:
    """For a list of guests, which belongs to no table yet."""
    return Seat(
        key=0, user=person.id, name=_tidy(person.first_name)[:_LONGEST_NAME] or "?", username=person.username
    )


def seats_asked_for(visit: Visit) -> list[Seat]:
    """What /join says, for a list of guests."""
    own, seats = seat_of(visit.person), []
    known = [trait for each in PRESENTERS.values() for trait in each.traits if trait not in each.secret_roles]
    for entry in _entries(visit) or [""]:
        name, traits = _name_and_traits(entry, known, visit.words)
        guest = {"name": name, "username": None, "guest": True} if name and name != own.name else {}
        seats.append(own.model_copy(update={"traits": traits, **guest}))
    return seats


def seat_again(table: Table, guests: Sequence[Seat]) -> None:
    for seat in guests[: table.game.max_seats]:
        person = Person(id=seat.user, first_name=seat.name, full_name=seat.name, username=seat.username)
        traits = [trait for trait in seat.traits if trait in table.presenter.traits]
        seat_person(table, person, traits, seat.name if seat.guest else None)


def still_here(table: Table) -> list[Seat]:
    """Who goes on to the next game: all but those who left this one. Secret roles are chosen anew."""
    left = {move.args[0] for move in table.store.find(LoggedMove, game_id=table.row.id, verb=Order.LEAVE)}
    left.difference_update(table.active_seats())
    roles = table.presenter.secret_roles
    return [
        seat.model_copy(update={"traits": [trait for trait in seat.traits if trait not in roles]})
        for index, seat in enumerate(table.seats)
        if index not in left and not seat.is_forgotten
    ]


def leave(visit: Visit, table: Table) -> None:
    """`/leave` takes the whole phone away, `/leave Anna` one of its seats."""
    seats = table.seats_of(visit.person.id)
    if seats and visit.text:
        seats = [seat for seat in seats if seat in named_seats(table, visit.text)]
        if not seats:
            raise DeclinedError("leave.unknown")
    if not unseat(table, seats):
        raise DeclinedError("leave.not_in")
    table.touch()


def unseat(table: Table, seats: list[int]) -> bool:
    """Tells whether anybody has gone."""
    gone = False
    if table.in_lobby and seats:
        table.set_seats([seat for index, seat in enumerate(table.seats) if index not in seats])
        gone = True
        if not table.seats:
            table.set_status(Status.CLOSED)
    elif table.state:
        # The seat on turn goes last, so that no card is drawn for one that is about to go too.
        for seat in sorted(seats, key=table.game.waiting_for(table.state)[:1].count):
            with suppress(RefusedError):
                table.play(Move.by_host(Order.LEAVE, seat))
                gone = True
    if gone and table.row.opener not in table.phones():
        table.row.opener = next((table.seats[seat].user for seat in table.active_seats()), None)
    return gone


def named_seats(table: Table, typed: str) -> list[int]:
    """The seats that a name or @username means; an exact spelling wins over a loose one."""
    name = _tidy(typed)
    exact = [index for index, seat in enumerate(table.seats) if seat.name == name]
    return exact or [
        index
        for index, seat in enumerate(table.seats)
        if fold(name) == fold(seat.name) or (seat.username and name.lower() == f"@{seat.username.lower()}")
    ]


def _join_with_own_guests(visit: Visit, table: Table) -> None:
    """A bare /join brings back every seat of this phone that sits out."""
    back = False
    for seat in table.seats_of(visit.person.id):
        if seat not in table.active_seats():
            with suppress(RefusedError):
                _seat(visit, table, seat, None, table.seats[seat].traits)
                back = True
    if not back:
        own = _own_seat(table, visit.person)
        _seat(visit, table, own, None, [] if own is None else table.seats[own].traits)


def _seat(
    visit: Visit, table: Table, seat: int | None, guest: str | None, traits: list[str], alone: bool = True
) -> int:
    person, roles = visit.person, set(table.presenter.secret_roles)
    if table.state and roles:
        # Roles were dealt at the start.
        traits = [] if seat is None else table.seats[seat].traits
    greeting = "join.welcome" if visit.tapped else None
    if seat is None:
        seat = seat_person(table, person, traits, guest)
    elif seat not in table.active_seats():
        if person.id in table.row.barred:
            raise DeclinedError("join.barred")
        table.play(Move.by_host(Order.JOIN, seat, table.phone_of(person.id), *traits))
        _set_traits(table, seat, traits)
    elif traits != table.seats[seat].traits:
        _set_traits(table, seat, traits)
        greeting = f"trait.{traits[0]}" if traits else f"{table.row.kind}.no_trait"
    elif alone and seat not in table.unreachable():
        raise DeclinedError("join.already", name=table.seats[seat].shown)
    own = [table.seats[each] for each in table.seats_of(person.id)]
    if len(own) > 1 and any(roles.intersection(each.traits) for each in own):
        raise DeclinedError("refused.own_phone")
    if visit.tapped and seat in table.unreachable():
        secrecy.link_to_private_chat(visit)
    elif greeting:
        visit.answer(visit.words(greeting, name=table.seats[seat].shown))
    table.touch()
    return seat


def _set_traits(table: Table, seat: int, traits: list[str]) -> None:
    before, seats = table.seats[seat].traits, list(table.seats)
    seats[seat] = seats[seat].model_copy(update={"traits": traits})
    table.set_seats(seats)
    for trait in sorted(set(before) ^ set(traits)) if table.state else []:
        table.play(Move(seat, Action.of(TRAIT, trait, int(trait in traits))))


def _entries(visit: Visit) -> list[str]:
    ands = visit.words.spellings("and")
    parts = ("," if fold(each) in ands else each for each in visit.text.replace("\n", ",").split())
    return [each for each in re.split("[,;]", " ".join(parts)) if each.strip()]


def _name_and_traits(entry: str, known: Iterable[str], words: Words) -> tuple[str, list[str]]:
    name = _tidy(entry)
    traits: list[str] = []
    for trait in known:
        for spelling in sorted(words.spellings(trait), key=len, reverse=True):
            parts, length = name.split(), len(spelling.split())
            if fold(" ".join(parts[-length:])).strip("()") == spelling:
                name, traits = " ".join(parts[:-length]), [*traits, trait]
                break
    if len(name) > LONGEST_GUEST_NAME:
        raise DeclinedError("join.name_too_long", most=LONGEST_GUEST_NAME)
    return name, traits


def _own_seat(table: Table, person: Person) -> int | None:
    return next((seat for seat in table.seats_of(person.id) if not table.seats[seat].guest), None)


def _guest_seat(table: Table, user: int, name: str) -> int | None:
    same = re.compile(re.escape(name) + r"( \([0-9]+\))?", re.IGNORECASE)
    return next((seat for seat in table.seats_of(user) if same.fullmatch(table.seats[seat].name)), None)


def _unique(table: Table, names: list[str]) -> str:
    taken = {seat.name.casefold() for seat in table.seats}
    names = [_tidy(name)[:_LONGEST_NAME] or "?" for name in names]
    numbered = (f"{names[0]} ({number})" for number in count(2))
    return next(name for each in (names, numbered) for name in each if name.casefold() not in taken)


def _tidy(name: str) -> str:
    return " ".join("".join(" " if unicodedata.category(each) == "Cc" else each for each in name).split())
