"""A chat, or a topic of a forum, for the length of one transaction."""

from sqlmodel import Session, col, select

from telegram_bot.language.catalogs import language_for
from telegram_bot.language.words import DeclinedError, Words, words_in
from telegram_bot.party.outbox import Outbox
from telegram_bot.party.publishing import publish
from telegram_bot.party.table import Table
from telegram_bot.storage.tables import Chat, GameRow, Status


class Room:
    def __init__(
        self, session: Session, chat_id: int, topic: int, now: float, language: str | None = None
    ) -> None:
        """A chat that is new to the bot starts in `language`."""
        self.session, self.topic, self.now = session, topic, now
        chat = session.get(Chat, chat_id)
        if chat is None:
            session.add(chat := Chat(id=chat_id, language=language_for(language)))
            session.flush()
        self.chat = session.get_one(Chat, chat.moved_to) if chat.moved_to else chat
        self.outbox = Outbox(session, self.chat.id, topic, now)
        self._tables: dict[int, Table] = {}

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)

    def table_for(self, row: GameRow) -> Table:
        if row.id not in self._tables:
            self._tables[row.id] = Table(self.session, self.chat, row, self.now)
        return self._tables[row.id]

    def table_by_id(self, game_id: int) -> Table | None:
        row = self.session.get(GameRow, game_id)
        return self.table_for(row) if row and row.chat_id == self.chat.id else None

    def foreground(self, topic: int | None = None) -> Table | None:
        wanted = self.topic if topic is None else topic
        return next((table for table in self.open_tables() if table.row.topic == wanted), None)

    def open_tables(self) -> list[Table]:
        """The foreground games of all topics."""
        query = select(GameRow).where(GameRow.chat_id == self.chat.id, col(GameRow.foreground).is_not(None))
        return [self.table_for(row) for row in self.session.exec(query)]

    def latest(self, *statuses: Status) -> Table | None:
        query = select(GameRow).where(
            GameRow.chat_id == self.chat.id, GameRow.topic == self.topic, col(GameRow.status).in_(statuses)
        )
        row = self.session.exec(query.order_by(col(GameRow.touched_at).desc()).limit(1)).first()
        return self.table_for(row) if row else None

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
        other = self.foreground(table.row.topic)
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
