"""A slow game's rounds come on schedule."""

from rules.moves import Move, Order
from telegram_bot.party import agenda
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.room import Room
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm, GameRow, Status

# After an outage, a bell that is due sooner than this share of the rhythm is left out.
_LEAST_SHARE = 0.5


def ring(store: Store, alarm: Alarm, now: float) -> None:
    """However many bells an outage has swallowed, the game moves on by one round."""
    row = store.one(GameRow, alarm.about)
    room = Room(store, row.chat_id, row.topic, now)
    table = room.table_for(row)
    rhythm = table.rhythm
    assert rhythm
    alarm.due = rhythm.after(now + rhythm.period * _LEAST_SHARE, room.chat.timezone, alarm.due or now)
    table.play(Move.by_host(Order.BELL))
    table.redraw = True
    room.publish()


def zone_changed(room: Room) -> None:
    for table in room.open_tables():
        rhythm = table.rhythm
        if rhythm and rhythm.needs_zone and table.row.status == Status.RUNNING:
            due = rhythm.after(room.now, room.chat.timezone, room.now)
            agenda.set_alarm(room.store, Purpose.ROUND, table.row.id, room.chat.id, due)
            table.redraw = True
