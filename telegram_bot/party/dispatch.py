"""Takes one update to the code that handles it. A refusal is answered and changes nothing."""

from collections.abc import Callable

from rules.moves import RefusedError
from telegram_bot.language.words import DeclinedError
from telegram_bot.party import (
    burial,
    commands,
    evening,
    lobby,
    membership,
    memory,
    packs,
    petitions,
    play,
    preferences,
    schedule,
    seating,
    secrecy,
    talk,
)
from telegram_bot.party.incoming import Incoming, Kind
from telegram_bot.party.room import Room
from telegram_bot.party.table import Table
from telegram_bot.party.visit import TapAnswer, Visit
from telegram_bot.screens.presses import NO_GAME, NO_STEP, HostVerb, Press
from telegram_bot.screens.registry import PRESENTERS
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Status


def handle(
    store: Store, incoming: Incoming, now: float, bot_name: str, admin: bool | None = None
) -> TapAnswer:
    """Raises `AdminUnknownError` if it needs `admin`."""
    if incoming.kind is Kind.MIGRATED:
        assert incoming.about
        membership.migrate(store, incoming.chat_id, incoming.about, now)
        return TapAnswer()
    language = incoming.sender.language if incoming.sender else None
    room = Room(store, incoming.chat_id, incoming.topic, now, language)
    room.focus_on_message(incoming.replied)
    visit = Visit(room, incoming, bot_name, admin)
    if incoming.kind in (Kind.COMMAND, Kind.TEXT, Kind.VOICE, Kind.FILE, Kind.CHATTER):
        # A message that reaches the bot shows that it is in the chat.
        room.chat.has_bot = True
        burial.notice(room, incoming)
    try:
        with store.savepoint():
            _HANDLERS[incoming.kind](visit)
    except (DeclinedError, RefusedError) as refusal:
        room.forget_changes()
        visit.link, visit.echoed = None, False
        declined = (
            refusal if isinstance(refusal, DeclinedError) else DeclinedError(f"refused.{refusal.reason}")
        )
        visit.answer(visit.words(declined.key, **declined.values))
    visit.echo()
    room.publish()
    return TapAnswer(visit.toast, visit.link)


def apologise(store: Store, incoming: Incoming, now: float) -> TapAnswer:
    """For an update that raised, and was set aside."""
    visit = Visit(Room(store, incoming.chat_id, incoming.topic, now), incoming, "", admin=False)
    if incoming.kind in (Kind.COMMAND, Kind.TAP, Kind.TEXT, Kind.VOICE, Kind.FILE) and not incoming.overheard:
        visit.answer(visit.words("went_wrong"))
    return TapAnswer(visit.toast)


def _tap(visit: Visit) -> None:
    press = Press.read(visit.text)
    if press and press.game == NO_GAME and press.step == NO_STEP:
        return _chat_button(visit, press)
    table = visit.room.table_by_id(press.game) if press else None
    if press is None or table is None:
        raise DeclinedError("stale_button")
    visit.table, visit.room.focus = table, table.row.id
    if press.action.verb == HostVerb.REMATCH:
        return lobby.rematch(visit, table)
    return _table_button(visit, table, press) if press.step == NO_STEP else play.press(visit, table, press)


def _chat_button(visit: Visit, press: Press) -> None:
    match press.action.verb, press.action.args:
        case HostVerb.OPEN, (str(kind),) if kind in PRESENTERS:
            lobby.open_lobby(visit, kind, "")
        case HostVerb.LANGUAGE, (str(code), str(menu)):
            preferences.language_button(visit, code, menu)
        case HostVerb.PACK, (str(deed), int(pack_id)):
            packs.button(visit, deed, pack_id)
        case HostVerb.SETTING, (str(name), int(value)):
            preferences.setting_button(visit, name, value)
        case HostVerb.OFFER, (int(offer), int(place)):
            talk.offer_button(visit, offer, place)
        case HostVerb.MY_STATS, ():
            memory.own_stats(visit)
        case HostVerb.COMING, (int(appointment), int(comes)):
            schedule.coming_button(visit, appointment, bool(comes))
        case HostVerb.CALL_OFF, (int(appointment),):
            schedule.cancel(visit, appointment)
        case HostVerb.EVENING, (int(number), int(position), str(verb), *args):
            evening.button(visit, number, position, verb, args)
        case _:
            raise DeclinedError("stale_button")


def _table_button(visit: Visit, table: Table, press: Press) -> None:
    if table.row.status in (Status.FINISHED, Status.CLOSED):
        raise DeclinedError("refused.game_over")
    if table.chat is not visit.room.chat:
        raise DeclinedError("stale_button")
    match press.action.verb, press.action.args:
        case HostVerb.JOIN, traits if table.is_open:
            seating.join_by_button(visit, table, [str(trait) for trait in traits])
        case HostVerb.OPTIONS, (str(typed),):
            lobby.set_options(visit, table, typed)
        case HostVerb.BEGIN, ():
            lobby.begin(visit, table)
        case HostVerb.RESUME, ():
            play.resume(visit, table)
        case HostVerb.SCORE, ():
            play.score(visit, table)
        case HostVerb.PRIVATE, ():
            secrecy.link_to_private_chat(visit)
        case HostVerb.KICK, (int(key),):
            petitions.kick_seat(visit, table, key)
        case HostVerb.SECOND, (int(petition),):
            petitions.second(visit, table, petition)
        case _:
            raise DeclinedError("stale_button")


_HANDLERS: dict[Kind, Callable[[Visit], None]] = {
    Kind.COMMAND: commands.typed,
    Kind.TAP: _tap,
    Kind.TEXT: talk.hear,
    Kind.VOICE: talk.hear,
    Kind.FILE: packs.receive,
    Kind.CHATTER: lambda visit: None,
    Kind.BOT_ADDED: membership.bot_added,
    Kind.BOT_REMOVED: lambda visit: membership.shut_out(visit.room),
    Kind.MEMBER_LEFT: lambda visit: membership.member_left(visit.room, visit.incoming.about or 0),
}
