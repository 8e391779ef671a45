"""A chat, or a topic of a forum, for the length of one transaction."""

from sqlalchemy import bindparam, or_, select
from sqlmodel import col

from telegram_bot.language.catalogs import language_for
from telegram_bot.language.words import DeclinedError, Words, words_in
from telegram_bot.party.outbox import Outbox
from telegram_bot.party.publishing import publish
from telegram_bot.party.table import OPEN, Table
from telegram_bot.screens.hosting import LOBBY_PAGE
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Attendance, Chat, GameRow, LiveMessage, Status

_LATEST = Statement(
    select(GameRow)
    .filter_by(chat_id=bindparam("chat_id"), topic=bindparam("topic"), status=bindparam("status"))
    .order_by(col(GameRow.touched_at).desc())
    .limit(1),
    GameRow,
)
_OPEN = Statement(
    select(GameRow)
    .filter_by(chat_id=bindparam("chat_id"))
    .where(or_(*(col(GameRow.status) == status.value for status in OPEN)))
    .order_by(col(GameRow.id)),
    GameRow,
)
_GAME_SLOTS = ("board", "backdrop", "private")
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
        # The game that this update has pointed at, by a button, a reply or its name.
        self.focus: int | None = None
        # It replies to a board that the game has moved on from.
        self.focus_is_outdated = False
        self.replied_slot = ""

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)

    def outbox_of(self, topic: int) -> Outbox:
        return Outbox(self.store, self.chat.id, topic, self.now)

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
        """The lobbies and the running or paused games of all topics."""
        return [self.table_for(row) for row in self.store.rows(_OPEN, chat_id=self.chat.id)]

    def tables_here(self) -> list[Table]:
        """The open ones of this topic."""
        return [table for table in self.open_tables() if table.row.topic == self.topic]

    def focus_on_message(self, message_id: int | None) -> None:
        if message_id is None:
            return
        live = self.store.first(LiveMessage, chat_id=self.chat.id, message_id=message_id)
        self.replied_slot = live.slot if live else ""
        kind, _, game_id = self.replied_slot.partition(":")
        if kind in _GAME_SLOTS:
            self.focus = int(game_id)
        for table in self.tables_here():
            board = self.outbox.live(table.slot)
            pages = board.earlier | {str(board.message_id): board.screen["page"]} if board else {}
            if page := pages.get(str(message_id)):
                self.focus = table.row.id
                self.focus_is_outdated = (
                    page not in (table.row.page, LOBBY_PAGE) and table.row.status == Status.RUNNING
                )

    def focus_on_kind(self, kind: str) -> bool:
        """Tells whether there is such a game."""
        shelved = self.latest(Status.SHELVED)
        for table in [*self.tables_here(), *filter(None, [shelved])]:
            if table.row.kind == kind:
                self.focus = table.row.id
                return True
        return False

    def focused(self) -> Table | None:
        return self.table_by_id(self.focus) if self.focus else None

    def current(self) -> Table | None:
        """The game pointed at, else the foreground one, else the slow one."""
        focused = self.focused()
        if focused and focused.chat is self.chat and not focused.is_over:
            return focused
        if front := self.foreground():
            return front
        slow = self.tables_here()
        if len(slow) > 1:
            raise DeclinedError("which_game", example=slow[0].row.kind)
        return next(iter(slow), None)

    def latest(self, *statuses: Status) -> Table | None:
        here = {"chat_id": self.chat.id, "topic": self.topic}
        rows = [row for status in statuses for row in self.store.rows(_LATEST, status=status, **here)]
        return self.table_for(max(rows, key=lambda row: row.touched_at)) if rows else None

    def table(self) -> Table:
        if table := self.current():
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
        if other and other is not table and not table.row.rhythm:
            raise busy_with(other, self.words)
        table.set_status(Status.RUNNING)
        table.touch()

    def publish(self) -> None:
        for table in self._tables.values():
            if table.changed or table.redraw or table.repost or table.remind:
                publish(table)
        self._tables.clear()

    def forget_table(self, table: Table) -> None:
        self._tables.pop(table.row.id, None)

    def forget_changes(self) -> None:
        self._tables.clear()


def busy_with(table: Table, words: Words) -> DeclinedError:
    return DeclinedError("busy.lobby" if table.in_lobby else "busy", game=words(f"{table.row.kind}.title"))
