"""What stays of a finished game: one record for each seat."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.game import Result
from telegram_bot.screens import achievements
from telegram_bot.screens.achievements import Outing
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import GameRow, Record

# An account, and for a guest on its phone their name.
PlayerKey = tuple[int, str]


def keep(
    store: Store,
    row: GameRow,
    seats: Sequence[Seat],
    result: Result,
    feats: Mapping[int, dict[str, int]],
    now: float,
) -> None:
    """Replaces earlier ones, since a last card can still be overturned."""
    drop(store, row.id)
    for index, seat in enumerate(seats):
        if not feats[index] or seat.is_forgotten:
            continue
        record = Record(
            chat_id=row.chat_id,
            game_id=row.id,
            kind=row.kind,
            user_id=seat.user,
            guest=seat.guest,
            name=seat.name,
            won=index in result.winners and result.points[index] > 0,
            points=result.points[index],
            feats=feats[index],
            at=now,
        )
        own = store.find(Record, user_id=seat.user, chat_id=row.chat_id)
        earlier = [outing(each) for each in own if player_of(each) == player_of(record)]
        had = achievements.earned_by(earlier)
        record.earned = [
            each for each in achievements.earned_by([*earlier, outing(record)]) if each not in had
        ]
        store.add(record)


def drop(store: Store, game_id: int) -> None:
    for record in store.find(Record, game_id=game_id):
        store.delete(record)


def player_of(record: Record) -> PlayerKey:
    return record.user_id, record.name.casefold() if record.guest else ""


def outing(record: Record) -> Outing:
    return Outing(record.game_id, record.kind, record.name, record.won, record.feats)


def by_player(records: Sequence[Record]) -> dict[PlayerKey, list[Outing]]:
    players: dict[PlayerKey, list[Outing]] = {}
    for record in records:
        players.setdefault(player_of(record), []).append(outing(record))
    # Namesakes are told apart as at a table.
    seen: Counter[str] = Counter()
    for outings in players.values():
        seen[name := outings[-1].name] += 1
        if seen[name] > 1:
            outings[-1] = replace(outings[-1], name=f"{name} ({seen[name]})")
    return players


def honours(store: Store, game_id: int) -> dict[str, list[str]]:
    """Who has earned which achievement in this game."""
    names: dict[str, list[str]] = {}
    for record in store.find(Record, game_id=game_id):
        for achievement in record.earned:
            names.setdefault(achievement, []).append(record.name)
    return names
