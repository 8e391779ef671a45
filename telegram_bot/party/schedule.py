"""Games at a set time: the appointment, who is coming, the reminder, and the lobby on the dot."""

from enum import StrEnum

from telegram_bot.language import when
from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import agenda, evening, lobby, seating
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.room import Room
from telegram_bot.party.visit import Visit
from telegram_bot.screens import schedule as screens
from telegram_bot.screens.plans import Item, read_plan
from telegram_bot.screens.schedule import Entry
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm, Appointment, Priority

MOST_APPOINTMENTS = 10
EARLIEST_REMINDER, SHORTEST_NOTICE, SHORTEST_REPEAT = 30 * 60, 20, 3600
# How late a start may be: after an outage, and behind a running game.
RECENT_SECONDS, PATIENCE_SECONDS = 30 * 60, 6 * 3600
_LIST_SLOT = "schedule"


class Stage(StrEnum):
    SET = "set"
    REMINDED = "reminded"
    WAITING = "waiting"


def command(visit: Visit) -> None:
    room, words = visit.room, visit.words
    first, _, number = fold(visit.text).partition(" ")
    if first in words.spellings("cancel"):
        return _cancel_by_number(visit, number.strip())
    if not visit.text:
        return _show_list(room, anew=True)
    time = when.read_when(visit.text, words, room.now, room.chat.timezone)
    plan = read_plan(time.rest, words, "schedule.usage")
    evening.check_plan(room, plan)
    if time.repeat and time.repeat.period < SHORTEST_REPEAT:
        raise DeclinedError("schedule.too_often")
    stored, known = [item.model_dump() for item in plan], _appointments(room)
    if len(known) >= MOST_APPOINTMENTS:
        raise DeclinedError("schedule.full", most=MOST_APPOINTMENTS)
    if any(each.plan == stored and abs(each.start - time.start) < 1 for each in known):
        raise DeclinedError("schedule.twice")
    creator = visit.incoming.sender
    appointment = Appointment(
        chat_id=room.chat.id,
        topic=room.topic,
        creator=creator.id if creator else None,
        plan=stored,
        start=time.start,
        repeat=time.repeat.model_dump(mode="json") if time.repeat else None,
        coming=[seating.seat_of(creator).model_dump()] if creator else [],
        stage=Stage.SET,
    )
    _arm(room, room.store.add(appointment), time.start)
    return _show_card(room, appointment)


def replied_to(room: Room) -> Appointment | None:
    kind, _, number = room.replied_slot.partition(":")
    return room.store.get(Appointment, int(number)) if kind == "appointment" else None


def next_one(room: Room) -> Appointment | None:
    return next(iter(_appointments(room)), None)


def coming_button(visit: Visit, appointment_id: int, comes: bool) -> None:
    sign(visit, _find(visit, appointment_id), comes)


def sign(visit: Visit, appointment: Appointment, comes: bool) -> None:
    person = visit.person
    others = [each for each in appointment.coming if each["user"] != person.id]
    if comes and len(others) >= evening.MOST_GUESTS:
        raise DeclinedError("refused.table_full")
    if comes != (len(others) < len(appointment.coming)):
        appointment.coming = [*others, seating.seat_of(person).model_dump()] if comes else others
        _show_card(visit.room, appointment)
    visit.answer(visit.words("schedule.noted" if comes else "schedule.excused"))


def cancel(visit: Visit, appointment_id: int) -> None:
    room, appointment = visit.room, _find(visit, appointment_id)
    sender = visit.incoming.sender
    if not ((sender and sender.id == appointment.creator) or visit.is_admin):
        raise DeclinedError("schedule.not_yours")
    _notice(room, appointment, "schedule.called_off")
    _remove(room.store, appointment)
    if room.outbox.live(_LIST_SLOT):
        _show_list(room, anew=False)


def ring(store: Store, alarm: Alarm, now: float) -> None:
    appointment = store.one(Appointment, alarm.about)
    room = Room(store, appointment.chat_id, appointment.topic, now)
    waiting = appointment.stage == Stage.WAITING
    if now < appointment.start:
        appointment.stage, alarm.due = Stage.REMINDED, appointment.start
        _show_card(room, appointment)
    elif not room.chat.has_bot or now - appointment.start > (PATIENCE_SECONDS if waiting else RECENT_SECONDS):
        _notice(room, appointment, "schedule.gave_way" if waiting else "schedule.missed")
        _move_on(room, appointment)
    elif _is_busy(room, appointment):
        appointment.stage, alarm.due = Stage.WAITING, None
        if not waiting:
            _notice(room, appointment, "schedule.waits")
    else:
        _start(room, appointment)
        _move_on(room, appointment)
    room.publish()


def zone_changed(room: Room) -> None:
    """What repeats at a local hour keeps that hour; a single game keeps its moment."""
    for appointment in room.store.find(Appointment, chat_id=room.chat.id):
        repeat = _entry(room, appointment).repeat
        if repeat and repeat.needs_zone and appointment.stage != Stage.WAITING:
            _arm(room, appointment, repeat.after(room.now, room.chat.timezone, appointment.start))
            _show_card(room, appointment)


def _arm(room: Room, appointment: Appointment, start: float) -> None:
    notice = min(EARLIEST_REMINDER, (start - room.now) / 3)
    appointment.start, appointment.stage = start, Stage.SET
    due = start - notice if notice >= SHORTEST_NOTICE else start
    agenda.set_alarm(room.store, Purpose.APPOINTMENT, appointment.id, room.chat.id, due)


def _is_busy(room: Room, appointment: Appointment) -> bool:
    wish = evening.wish_for(room, Item.model_validate(appointment.plan[0]))
    return lobby.in_the_way(room, wish) is not None or evening.is_under_way(room)


def _start(room: Room, appointment: Appointment) -> None:
    entry = _entry(room, appointment)
    _notice(room, appointment, "schedule.now", calling=True)
    guests = sorted(entry.coming, key=lambda seat: seat.user != appointment.creator)
    if len(entry.plan) > 1:
        evening.start(room, entry.plan, guests)
    else:
        lobby.open_table(room, evening.wish_for(room, entry.plan[0]), guests)


def _move_on(room: Room, appointment: Appointment) -> None:
    if repeat := _entry(room, appointment).repeat:
        _arm(room, appointment, repeat.after(room.now, room.chat.timezone, appointment.start))
    else:
        _remove(room.store, appointment)


def _remove(store: Store, appointment: Appointment) -> None:
    agenda.clear(store, Purpose.APPOINTMENT, appointment.id)
    store.delete(appointment)


def _cancel_by_number(visit: Visit, typed: str) -> None:
    known = _appointments(visit.room)
    numbers = {str(number): each for number, each in enumerate(known, 1)}
    chosen = known[0] if len(known) == 1 and not typed else numbers.get(typed)
    return cancel(visit, chosen.id) if chosen else _show_list(visit.room, anew=True)


def _find(visit: Visit, appointment_id: int) -> Appointment:
    appointment = visit.room.store.get(Appointment, appointment_id)
    if appointment is None or appointment.chat_id != visit.room.chat.id:
        raise DeclinedError("schedule.gone")
    return appointment


def _appointments(room: Room) -> list[Appointment]:
    return sorted(room.store.find(Appointment, chat_id=room.chat.id), key=lambda each: each.start)


def _entry(room: Room, appointment: Appointment) -> Entry:
    return Entry(
        id=appointment.id,
        plan=[Item.model_validate(each) for each in appointment.plan],
        start=appointment.start,
        repeat=when.Repeat.model_validate(appointment.repeat) if appointment.repeat else None,
        coming=[Seat.model_validate(each) for each in appointment.coming],
        zone=room.chat.timezone,
        now=room.now,
    )


def _show_list(room: Room, anew: bool) -> None:
    screen = screens.listing([_entry(room, each) for each in _appointments(room)], room.words)
    room.outbox.post(_LIST_SLOT, screen, priority=Priority.REPLY, anew=anew)


def _show_card(room: Room, appointment: Appointment) -> None:
    if room.chat.has_bot:
        screen = screens.card(_entry(room, appointment), room.words, appointment.stage != Stage.SET)
        room.outbox_of(appointment.topic).post(f"appointment:{appointment.id}", screen)


def _notice(room: Room, appointment: Appointment, key: str, calling: bool = False) -> None:
    if room.chat.has_bot:
        screen = screens.notice(key, _entry(room, appointment), room.words, calling)
        room.outbox_of(appointment.topic).post(f"appointment:{appointment.id}", screen, lasting=True)
