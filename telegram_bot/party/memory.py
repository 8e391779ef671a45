"""What the bot remembers for people: their statistics, and who wants a ping."""

from telegram_bot.language.words import DeclinedError, fold
from telegram_bot.party import records
from telegram_bot.party.room import Room
from telegram_bot.party.visit import Visit
from telegram_bot.screens import stats
from telegram_bot.screens.screen import Screen
from telegram_bot.screens.stage import mention
from telegram_bot.storage.tables import Record, Subscription

MOST_SUBSCRIPTIONS = 50
# Telegram notifies only the first few people that one message mentions.
_MENTIONS_IN_A_MESSAGE = 5


def stats_command(visit: Visit) -> None:
    """`/stats`, `/stats me`, `/stats Anna`, or in reply to somebody. In private: from all chats."""
    room, incoming, typed = visit.room, visit.incoming, fold(visit.text)
    if typed in visit.words.spellings("me") or (incoming.private and not typed):
        return own_stats(visit)
    players = records.by_player(room.store.find(Record, chat_id=room.chat.id))
    if not players:
        raise DeclinedError("stats.none")
    if not (typed or incoming.about):
        return visit.show(stats.of_group(list(players.values()), visit.words))
    for key, outings in players.items():
        if key == (incoming.about, "") or fold(outings[-1].name) == typed:
            return visit.show(stats.of_person(outings, visit.words))
    raise DeclinedError("stats.unknown")


def own_stats(visit: Visit) -> None:
    """A group sees only what was played in it."""
    room = visit.room
    where = {} if visit.incoming.private else {"chat_id": room.chat.id}
    own = room.store.find(Record, user_id=visit.person.id, guest=False, **where)
    if not own:
        raise DeclinedError("stats.none_of_yours")
    visit.show(stats.of_person(list(map(records.outing, own)), visit.words))


def notify_command(visit: Visit) -> None:
    store, chat_id, person = visit.room.store, visit.room.chat.id, visit.person
    if visit.incoming.private:
        raise DeclinedError("notify.in_a_group")
    known = store.get(Subscription, chat_id, person.id)
    if fold(visit.text) in visit.words.spellings("off") | visit.words.spellings("cancel"):
        if known:
            store.delete(known)
        return visit.answer(visit.words("notify.off"))
    if known is None:
        if len(store.find(Subscription, chat_id=chat_id)) >= MOST_SUBSCRIPTIONS:
            raise DeclinedError("notify.full", most=MOST_SUBSCRIPTIONS)
        store.add(Subscription(chat_id=chat_id, user_id=person.id, name=person.first_name))
    return visit.answer(visit.words("notify.on"))


def ping(room: Room, kind: str, present: set[int]) -> None:
    """A lobby has opened. Each wish for a ping is good for one."""
    waiting = room.store.find(Subscription, chat_id=room.chat.id)
    names = [mention(each.user_id, each.name) for each in waiting if each.user_id not in present]
    for start in range(0, len(names), _MENTIONS_IN_A_MESSAGE):
        called = room.words.listing(names[start : start + _MENTIONS_IN_A_MESSAGE])
        room.outbox.announce(
            Screen(text=room.words("notify.ping", names=called, game=room.words(f"{kind}.title")))
        )
    for each in waiting:
        room.store.delete(each)
