"""Takes somebody off the lists of appointments and programmes."""

from sqlalchemy import String, bindparam, cast, or_, select
from sqlmodel import col

from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Appointment, Evening

_PATTERN = bindparam("pattern", type_=String)
_APPOINTMENTS = Statement(
    select(Appointment).where(
        or_(
            col(Appointment.creator) == bindparam("user"),
            cast(col(Appointment.coming), String).like(_PATTERN),
        )
    ),
    Appointment,
)
_EVENINGS = Statement(
    select(Evening).where(
        or_(col(Evening.opener) == bindparam("user"), cast(col(Evening.guests), String).like(_PATTERN))
    ),
    Evening,
)


def strike(store: Store, user: int, chat_id: int | None = None) -> set[int]:
    """In one chat or in all. Returns the chats of the lists that were looked at."""
    if chat_id is None:
        found = {"user": user, "pattern": f"%{user}%"}
        appointments, evenings = store.rows(_APPOINTMENTS, **found), store.rows(_EVENINGS, **found)
    else:
        appointments, evenings = (
            store.find(Appointment, chat_id=chat_id),
            store.find(Evening, chat_id=chat_id),
        )
    for appointment in appointments:
        appointment.coming = [each for each in appointment.coming if each["user"] != user]
        appointment.creator = None if appointment.creator == user else appointment.creator
    for evening in evenings:
        evening.guests = [each for each in evening.guests if each["user"] != user]
        if evening.opener == user:
            evening.opener = next((each["user"] for each in evening.guests), None)
    return {each.chat_id for each in appointments} | {each.chat_id for each in evenings}
