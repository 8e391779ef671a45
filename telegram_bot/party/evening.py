"""A programme: several games in turn, with breaks, one list of guests and a leaderboard."""

from collections.abc import Sequence
from enum import StrEnum

from telegram_bot.language import when
from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import agenda, lobby, records, seating
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.publishing import LOBBY_IDLE_SECONDS
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table, settings_of
from telegram_bot.party.visit import Visit
from telegram_bot.screens import evening as screens
from telegram_bot.screens.evening import Night
from telegram_bot.screens.plans import MOST_GAMES, Item, read_plan
from telegram_bot.screens.registry import BREAK, PRESENTERS
from telegram_bot.screens.screen import Screen
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm, Evening, Record, Status

# After this, a programme that nobody has gone on with is over.
STALE_SECONDS = 12 * 3600
LEFT_OUT = 0
MOST_GUESTS = 20
_SLOT = "evening"


class Stage(StrEnum):
    PLANNING = "planning"
    PLAYING = "playing"
    BREAK = "break"


def command(visit: Visit) -> None:
    room, evening = visit.room, _of(visit.room)
    begun = evening if evening and evening.stage != Stage.PLANNING else None
    if fold(visit.text) in visit.words.spellings("cancel"):
        if evening is None:
            raise DeclinedError("evening.none")
        return _end(visit, begun) if begun else _finish(room, evening)
    if begun and (not visit.text or is_under_way(room)):
        if visit.text:
            raise DeclinedError("evening.under_way")
        return _show(room, begun, anew=True)
    if not visit.text:
        return _show(room, evening or _create(room, [], Stage.PLANNING), anew=True)
    plan = read_plan(visit.text, visit.words, "evening.unclear")
    check_plan(room, plan, one_evening=True)
    return _start_now(visit, plan)


def button(visit: Visit, evening_id: int, position: int, verb: str, args: Sequence[int | str]) -> None:
    room, evening = visit.room, _of(visit.room)
    if evening is None or evening.id != evening_id:
        raise DeclinedError("stale_button")
    match evening.stage, verb, args:
        case Stage.PLANNING, screens.ADD, (str(kind),) if (
            kind in PRESENTERS and len(evening.plan) < MOST_GAMES
        ):
            evening.plan = [*evening.plan, Item(kind=kind, language=room.chat.language).model_dump()]
            _show(room, evening)
        case Stage.PLANNING, screens.REMOVE, ():
            evening.plan = evening.plan[:-1]
            _show(room, evening)
        case Stage.PLANNING, screens.START, () if evening.plan:
            _start_now(visit, _plan(evening))
        case Stage.BREAK, screens.NEXT, () if position == len(evening.games):
            go_on(visit)
        case Stage.BREAK, screens.LEAVE_OUT, () if position == len(evening.games):
            leave_out(visit)
        case Stage.BREAK | Stage.PLAYING, screens.END, ():
            _end(visit, evening)
        case _:
            raise DeclinedError("stale_button")


def is_on_a_break(room: Room) -> bool:
    """With no game in front, /begin, /join and the like are about the programme."""
    evening = None if room.foreground() else _of(room)
    return evening is not None and evening.stage == Stage.BREAK


def is_under_way(room: Room) -> bool:
    """One whose game lies on the shelf holds nothing up."""
    evening = _of(room)
    if evening is None or evening.stage != Stage.PLAYING:
        return evening is not None and evening.stage == Stage.BREAK
    table = _latest_table(room, evening)
    return table is not None and table.row.status != Status.SHELVED


def go_on(visit: Visit) -> None:
    """Cuts a break short."""
    room, evening = visit.room, _on_a_break(visit)
    if not any(guest["user"] == visit.person.id for guest in evening.guests):
        _require_in_charge(visit, evening)
    lobby.require_room(visit, wish_for(room, _plan(evening)[len(evening.games)]))
    _open_next(room, evening)


def leave_out(visit: Visit) -> None:
    evening = _on_a_break(visit)
    _require_in_charge(visit, evening)
    evening.games = [*evening.games, LEFT_OUT]
    _take_a_break(visit.room, evening)


def join(visit: Visit) -> None:
    evening, seats = _on_a_break(visit), seating.seats_asked_for(visit)
    newcomers = {(seat.user, seat.guest and seat.name): seat.model_dump() for seat in seats}
    guests = {(each["user"], each["guest"] and each["name"]): each for each in evening.guests} | newcomers
    if len(guests) > MOST_GUESTS:
        raise DeclinedError("refused.table_full")
    evening.guests = list(guests.values())
    visit.answer(visit.words("evening.joined", names=visit.words.listing(seat.shown for seat in seats)))


def leave(visit: Visit) -> None:
    """`/leave` takes the whole phone off the list, `/leave Anna` one of its seats."""
    evening = _on_a_break(visit)
    own = [each for each in evening.guests if each["user"] == visit.person.id]
    going = [each for each in own if fold(visit.text) in ("", fold(each["name"]))]
    if not going:
        raise DeclinedError("leave.unknown" if own else "leave.not_in")
    evening.guests = [each for each in evening.guests if each not in going]
    visit.answer(visit.words("evening.left", names=visit.words.listing(Seat(**each).shown for each in going)))


def stop(visit: Visit) -> None:
    _end(visit, _on_a_break(visit))


def check_plan(room: Room, plan: Sequence[Item], one_evening: bool = False) -> None:
    """Raises what opening its games would."""
    wishes = [lobby.read_wish(room, item) for item in plan]
    if (one_evening or len(plan) > 1) and any(wish.rhythm for wish in wishes):
        raise DeclinedError("evening.no_slow_games")


def wish_for(room: Room, item: Item) -> lobby.Wish:
    """Words that no longer make sense, such as a removed case, give way to the defaults."""
    try:
        return lobby.read_wish(room, item)
    except (DeclinedError, when.ZoneNeededError):
        return lobby.read_wish(room, item.model_copy(update={"typed": ""}))


def start(room: Room, plan: Sequence[Item], guests: Sequence[Seat]) -> None:
    if earlier := _of(room):
        _remove(room.store, earlier)
    evening = _create(room, plan, Stage.PLAYING)
    evening.opener, evening.guests = (
        guests[0].user if guests else None,
        [seat.model_dump() for seat in guests],
    )
    _open_next(room, evening)


def ring(store: Store, alarm: Alarm, now: float) -> None:
    evening = store.one(Evening, alarm.about)
    room = Room(store, evening.chat_id, evening.topic, now)
    table = _latest_table(room, evening)
    if evening.stage == Stage.PLANNING:
        _remove(store, evening)
    elif not room.chat.has_bot or (table and not table.is_open and _is_abandoned(table)):
        _finish(room, evening)
    elif table and not table.is_over:
        # Also after an undo has reopened it during the break.
        evening.stage, alarm.due = Stage.PLAYING, None
    elif evening.stage == Stage.PLAYING:
        _update_guests(evening, table)
        _take_a_break(room, evening)
    elif room.foreground():
        alarm.due = None
    else:
        _open_next(room, evening)
    room.publish()


def _start_now(visit: Visit, plan: Sequence[Item]) -> None:
    lobby.require_room(visit, wish_for(visit.room, plan[0]))
    opener = visit.incoming.sender
    start(visit.room, plan, [seating.seat_of(opener)] if opener else [])


def _open_next(room: Room, evening: Evening) -> None:
    guests = sorted(map(Seat.model_validate, evening.guests), key=lambda seat: seat.user != evening.opener)
    table = lobby.open_table(room, wish_for(room, _plan(evening)[len(evening.games)]), guests)
    evening.games, evening.stage = [*evening.games, table.row.id], Stage.PLAYING
    agenda.set_alarm(room.store, Purpose.EVENING, evening.id, room.chat.id, None)
    if len(evening.games) == 1:
        _show(room, evening)
    else:
        room.outbox.take_buttons_off(_SLOT)


def _take_a_break(room: Room, evening: Evening) -> None:
    if len(evening.games) >= len(evening.plan):
        return _finish(room, evening)
    evening.stage = Stage.BREAK
    due = room.now + settings_of(room.chat)[BREAK.name]
    agenda.set_alarm(room.store, Purpose.EVENING, evening.id, room.chat.id, due)
    return _show(room, evening, anew=True) if due > room.now else None


def _end(visit: Visit, evening: Evening) -> None:
    """A game that is running goes on by itself."""
    _require_in_charge(visit, evening)
    _finish(visit.room, evening)


def _finish(room: Room, evening: Evening) -> None:
    if room.chat.has_bot:
        date = when.show_time(room.now, room.words, zone, room.now) if (zone := room.chat.timezone) else ""
        room.outbox.post(
            _SLOT, screens.recap(_night(room, evening), date, room.words), anew=True, lasting=True
        )
    _remove(room.store, evening)
    agenda.make_way(room.store, room.chat.id, room.now)


def _is_abandoned(table: Table) -> bool:
    unattended = table.now - table.row.touched_at
    return unattended >= (LOBBY_IDLE_SECONDS if table.row.status == Status.CLOSED else STALE_SECONDS)


def _update_guests(evening: Evening, table: Table | None) -> None:
    """Whoever plays alcohol-free stays so, also across a game that does not ask."""
    if table is None or not table.seats:
        return
    before = {(each["user"], each["name"]): each["traits"] for each in evening.guests}
    guests = seating.still_here(table)
    for seat in guests:
        kept = [
            trait for trait in before.get((seat.user, seat.name), []) if trait not in table.presenter.traits
        ]
        seat.traits = [*kept, *seat.traits]
    evening.guests = [seat.model_dump() for seat in guests]
    if all(seat.user != evening.opener for seat in guests):
        evening.opener = table.row.opener


def _require_in_charge(visit: Visit, evening: Evening) -> None:
    sender = visit.incoming.sender
    if not ((sender and sender.id == evening.opener) or visit.is_admin):
        raise DeclinedError("evening.not_yours")


def _on_a_break(visit: Visit) -> Evening:
    evening = _of(visit.room)
    assert evening
    return evening


def _of(room: Room) -> Evening | None:
    return room.store.first(Evening, chat_id=room.chat.id, topic=room.topic)


def _create(room: Room, plan: Sequence[Item], stage: Stage) -> Evening:
    stored = [item.model_dump() for item in plan]
    evening = room.store.add(
        Evening(chat_id=room.chat.id, topic=room.topic, opener=None, plan=stored, stage=stage)
    )
    agenda.set_alarm(room.store, Purpose.EVENING, evening.id, room.chat.id, room.now + STALE_SECONDS)
    return evening


def _remove(store: Store, evening: Evening) -> None:
    agenda.clear(store, Purpose.EVENING, evening.id)
    store.delete(evening)


def _plan(evening: Evening) -> list[Item]:
    return [Item.model_validate(each) for each in evening.plan]


def _latest_table(room: Room, evening: Evening) -> Table | None:
    opened = [game for game in evening.games if game != LEFT_OUT]
    return room.table_by_id(opened[-1]) if opened else None


def _night(room: Room, evening: Evening) -> Night:
    results = [each for game in evening.games for each in room.store.find(Record, game_id=game)]
    return Night(evening.id, _plan(evening), evening.games, list(records.by_player(results).values()))


def _show(room: Room, evening: Evening, anew: bool = False) -> None:
    night = _night(room, evening)
    screen: Screen
    if evening.stage == Stage.BREAK:
        due = agenda.due(room.store, Purpose.EVENING, evening.id) or room.now
        screen = screens.interval(night, max(0, due - room.now), room.words)
    else:
        screen = (screens.planner if evening.stage == Stage.PLANNING else screens.overview)(night, room.words)
    room.outbox.post(_SLOT, screen, anew=anew)
