"""A chat, or a topic of a forum, for the length of one transaction."""

from sqlalchemy import bindparam, select
from sqlmodel import col

from telegram_bot.language.catalogs import language_for
from telegram_bot.language.words import DeclinedError, Words, words_in
from telegram_bot.party.outbox import Outbox
from telegram_bot.party.publishing import publish
from telegram_bot.party.table import Table
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Attendance, Chat, GameRow, Status

_LATEST = Statement(
    select(GameRow)
    .filter_by(chat_id=bindparam("chat_id"), topic=bindparam("topic"), status=bindparam("status"))
    .order_by(col(GameRow.touched_at).desc())
    .limit(1),
    GameRow,
)
_ATTENDED = Statement(
    select(GameRow)
    .join(Attendance)
    .where(col(Attendance.user_id) == bindparam("user"))
    .where(*(col(GameRow.status) != over.value for over in (Status.FINISHED, Status.CLOSED, Status.SHELVED))),
    GameRow,
)


class Room:
    def __init__(
        self, store: Store, chat_id: int, topic: int, now: float, language: str | None = None
    ) -> None:
        """A chat that is new to the bot starts in `language`."""
        self.store, self.topic, self.now = store, topic, now
        chat = store.get(Chat, chat_id) or store.add(Chat(id=chat_id, language=language_for(language)))
        self.chat = store.one(Chat, chat.moved_to) if chat.moved_to else chat
        self.outbox = Outbox(store, self.chat.id, topic, now)
        self._tables: dict[int, Table] = {}

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)

    def table_for(self, row: GameRow) -> Table:
        if row.id not in self._tables:
            self._tables[row.id] = Table(self.store, self.store.one(Chat, row.chat_id), row, self.now)
        return self._tables[row.id]

    def table_by_id(self, game_id: int) -> Table | None:
        """A private chat also reaches the games in which its owner has a seat."""
        row = self.store.get(GameRow, game_id)
        if row and (row.chat_id == self.chat.id or self.store.get(Attendance, self.chat.id, game_id)):
            return self.table_for(row)
        return None

    def attended(self) -> list[Table]:
        """The unfinished games of this private chat's owner, in any chat."""
        return [self.table_for(row) for row in self.store.rows(_ATTENDED, user=self.chat.id)]

    def foreground(self) -> Table | None:
        return self._in_front_of(self.chat.id, self.topic)

    def _in_front_of(self, chat_id: int, topic: int) -> Table | None:
        row = self.store.first(GameRow, chat_id=chat_id, topic=topic, foreground=True)
        return self.table_for(row) if row else None

    def open_tables(self) -> list[Table]:
        """The foreground games of all topics."""
        return [
            self.table_for(row) for row in self.store.find(GameRow, chat_id=self.chat.id, foreground=True)
        ]

    def latest(self, *statuses: Status) -> Table | None:
        here = {"chat_id": self.chat.id, "topic": self.topic}
        rows = [row for status in statuses for row in self.store.rows(_LATEST, status=status, **here)]
        return self.table_for(max(rows, key=lambda row: row.touched_at)) if rows else None

    def table(self) -> Table:
        if table := self.foreground():
            return table
        raise DeclinedError("no_game.shelved" if self.latest(Status.SHELVED) else "no_game")

    def running_table(self) -> Table:
        table = self.table()
        if table.in_lobby:
            raise DeclinedError("not_begun")
        return table

    def bring_to_front(self, table: Table) -> None:
        """Sets a paused, shelved or just finished game running again."""
        other = self._in_front_of(table.row.chat_id, table.row.topic)
        if other and other is not table:
            raise busy_with(other, self.words)
        table.set_status(Status.RUNNING)
        table.touch()

    def publish(self) -> None:
        for table in self._tables.values():
            if table.changed or table.redraw or table.repost or table.remind:
                publish(table)
        self._tables.clear()

    def forget_changes(self) -> None:
        self._tables.clear()


def busy_with(table: Table, words: Words) -> DeclinedError:
    return DeclinedError("busy.lobby" if table.in_lobby else "busy", game=words(f"{table.row.kind}.title"))
