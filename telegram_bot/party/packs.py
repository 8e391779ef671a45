"""A group's own cards and cases."""

from markupsafe import Markup

from telegram_bot.language.words import DeclinedError
from telegram_bot.party.incoming import Fetch, FetchNeededError
from telegram_bot.party.visit import Visit
from telegram_bot.storage.tables import PackRow

PREVIEW_SECONDS = 3600
SLOT = "packs"
_PACK_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".yaml", ".yml", ".json")


def receive(visit: Visit) -> None:
    """A document in reply to a card may be a dare done, and is left alone."""
    incoming, room = visit.incoming, visit.room
    assert incoming.file
    menu = room.outbox.live(SLOT)
    to_the_menu = menu is not None and menu.message_id == incoming.replied
    if not (incoming.addressed or to_the_menu or incoming.file.name.lower().endswith(_PACK_ENDINGS)):
        return
    if not visit.is_admin:
        raise DeclinedError("packs.admins_only")
    if incoming.fetched is None:
        raise FetchNeededError(Fetch(language=room.chat.language))
    if incoming.fetched.refusal:
        visit.answer(Markup(incoming.fetched.refusal))
        return
    expires_at = room.now + PREVIEW_SECONDS
    room.store.add(
        PackRow(
            chat_id=room.chat.id,
            name=incoming.file.name,
            body=incoming.fetched.text,
            enabled=False,
            expires_at=expires_at,
        )
    )
