"""`/packs`: a group's own cards and cases. Anyone may look and export; only an admin changes them."""

from markupsafe import Markup

from telegram_bot.content.own import Pack
from telegram_bot.language.words import DeclinedError
from telegram_bot.party.incoming import Fetch, FetchNeededError
from telegram_bot.party.shelf import MOST_CARDS, MOST_PACKS, Shelf, pack_of
from telegram_bot.party.visit import Visit
from telegram_bot.screens import packs as screens
from telegram_bot.screens.packs import Deed, Listed
from telegram_bot.screens.screen import Screen
from telegram_bot.storage.tables import PackRow, Priority

SLOT = "packs"
_PACK_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".yaml", ".yml", ".json")


def command(visit: Visit) -> None:
    visit.room.outbox.post(SLOT, _menu(visit), priority=Priority.REPLY, anew=True)


def receive(visit: Visit) -> None:
    """A document in reply to a card may be a dare done, and is left alone."""
    incoming, room, shelf = visit.incoming, visit.room, _shelf(visit)
    assert incoming.file
    menu = room.outbox.live(SLOT)
    to_the_menu = menu is not None and menu.message_id == incoming.replied
    looks_like_a_pack = incoming.file.name.lower().endswith(_PACK_ENDINGS)
    if not (incoming.addressed or to_the_menu or looks_like_a_pack):
        return
    _require_admin(visit)
    if incoming.fetched is None:
        raise FetchNeededError(Fetch(language=room.chat.language))
    if incoming.fetched.refusal:
        visit.answer(Markup(incoming.fetched.refusal))
        return
    pack = Pack.model_validate_json(incoming.fetched.text)
    namesake = shelf.namesake(pack.name)
    if refusal := shelf.lack_of_room(pack, replacing=namesake):
        raise refusal
    deeds = [Deed.REPLACE] if namesake else []
    if not (namesake and shelf.lack_of_room(pack)):
        deeds.append(Deed.ADD)
    preview = screens.preview(shelf.preview(pack, room.now).id, pack, deeds, visit.words)
    room.outbox.announce(preview, incoming.message_id)


def button(visit: Visit, deed: str, pack_id: int) -> None:
    match deed:
        case Deed.TEMPLATE:
            visit.show(screens.template(visit.words))
        case Deed.EXPORT:
            visit.show(screens.export(pack_of(_kept(visit, pack_id)), visit.words))
        case Deed.ADD | Deed.REPLACE | Deed.DISCARD:
            _decide(visit, deed, pack_id)
        case Deed.ON | Deed.OFF | Deed.REMOVE | Deed.REALLY_REMOVE:
            _change(visit, deed, _kept(visit, pack_id))
        case Deed.LIST:
            _redraw(visit, _menu(visit))
        case _:
            raise DeclinedError("stale_button")


def _decide(visit: Visit, deed: str, pack_id: int) -> None:
    shelf, row = _shelf(visit), _row(visit, pack_id)
    if row and row.expires_at is None:
        raise DeclinedError("packs.already_added")
    if row is None or (row.expires_at or 0) < visit.room.now:
        raise DeclinedError("packs.preview_gone")
    _require_admin(visit)
    if deed == Deed.DISCARD:
        shelf.store.delete(row)
        _redraw(visit, Screen(text=visit.words("packs.discarded", name=row.name)))
    else:
        shelf.keep(row, replacing=shelf.namesake(row.name) if deed == Deed.REPLACE else None)
        _redraw(visit, screens.added(pack_of(row), visit.words))


def _change(visit: Visit, deed: str, row: PackRow) -> None:
    _require_admin(visit)
    if deed == Deed.REMOVE:
        _redraw(visit, screens.removal(row.id, pack_of(row), visit.words))
        return
    if deed == Deed.REALLY_REMOVE:
        visit.room.store.delete(row)
        visit.answer(visit.words("packs.removed", name=row.name))
    else:
        changed, row.enabled = row.enabled != (deed == Deed.ON), deed == Deed.ON
        visit.answer(visit.words(f"packs.switched_{deed}", name=row.name))
        if not changed:
            return
    _redraw(visit, _menu(visit))


def _shelf(visit: Visit) -> Shelf:
    return Shelf(visit.room.store, visit.room.chat.id)


def _menu(visit: Visit) -> Screen:
    listed = [Listed(row.id, pack_of(row), row.enabled) for row in _shelf(visit).rows()]
    return screens.menu(listed, visit.words, most_packs=MOST_PACKS, most_cards=MOST_CARDS)


def _row(visit: Visit, pack_id: int) -> PackRow | None:
    return visit.room.store.first(PackRow, id=pack_id, chat_id=visit.room.chat.id)


def _kept(visit: Visit, pack_id: int) -> PackRow:
    row = _row(visit, pack_id)
    if row is None or row.expires_at is not None:
        raise DeclinedError("packs.gone")
    return row


def _redraw(visit: Visit, screen: Screen) -> None:
    if visit.incoming.message_id is None:
        raise DeclinedError("stale_button")
    visit.room.outbox.edit(visit.incoming.message_id, screen)


def _require_admin(visit: Visit) -> None:
    if not visit.is_admin:
        raise DeclinedError("packs.admins_only")
