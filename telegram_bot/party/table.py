"""One game at its table: its seats, its state, and the moves made on it."""

import random
import secrets
from dataclasses import asdict
from typing import Any

from rules.game import REACHABLE, Entrant, Result
from rules.moves import Event, Move, Order
from telegram_bot.language.when import Repeat
from telegram_bot.language.words import Words, words_in
from telegram_bot.party import agenda, library, records, shots
from telegram_bot.party.agenda import Purpose
from telegram_bot.party.shelf import Shelf
from telegram_bot.screens.presenter import SLOW
from telegram_bot.screens.registry import PRESENTERS, SETTINGS, SHOT_CAP
from telegram_bot.screens.stage import Seat
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Chat, GameRow, LoggedMove, Played, Status

# A game's boards.
PUBLIC, PRIVATE = "public", "private"
OPEN = (Status.LOBBY, Status.RUNNING, Status.PAUSED)


def settings_of(chat: Chat) -> dict[str, int]:
    return {name: chat.settings.get(name, setting.default) for name, setting in SETTINGS.items()}


def played_in(store: Store, chat_id: int, kind: str) -> list[str]:
    return [each.item for each in store.find(Played, chat_id=chat_id, kind=kind)]


class Table:
    """Changes are saved at once; what they mean for the chat is worked out in `publishing`."""

    def __init__(self, store: Store, chat: Chat, row: GameRow, now: float) -> None:
        self.store, self.chat, self.row, self.now = store, chat, row, now
        self.presenter = PRESENTERS[row.kind]
        self.game = self.presenter.game
        self.seats = [Seat.model_validate(seat) for seat in row.roster]
        self.state: Any = self.game.load(row.state) if row.state else None
        self.events: list[Event] = []
        self.changed = self.stepped = False
        # What the next board needs beyond the change itself.
        self.redraw = self.repost = self.repost_backdrop = self.remind = False
        self.repost_for: set[int] = set()

    @property
    def slot(self) -> str:
        return f"board:{self.row.id}"

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)

    @property
    def in_lobby(self) -> bool:
        return self.row.status == Status.LOBBY

    @property
    def is_open(self) -> bool:
        return self.row.status in OPEN

    @property
    def is_over(self) -> bool:
        return self.row.status in (Status.FINISHED, Status.CLOSED)

    @property
    def step(self) -> int:
        return self.state.step if self.state else 0

    @property
    def rhythm(self) -> Repeat | None:
        return Repeat.model_validate(self.row.rhythm) if self.row.rhythm else None

    @property
    def content(self) -> Any:
        assert self.row.content_hash
        return library.fetch(self.store, self.row.content_hash, self.presenter.content_type)

    def view(self) -> Any:
        return self.game.view(self.state, None)

    def active_seats(self) -> list[int]:
        return self.game.active_seats(self.state) if self.state else list(range(len(self.seats)))

    def seats_of(self, user: int) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.user == user]

    def phone_of(self, user: int) -> int:
        """What the rules know an account by, so that no state and no log holds a Telegram id."""
        return self.seats[self.seats_of(user)[0]].key

    def phones(self) -> set[int]:
        return {self.seats[seat].user for seat in self.active_seats()}

    def private_phones(self) -> set[int]:
        return (
            {self.seats[seat].user for seat in self.presenter.private_seats(self.view())}
            if self.state
            else set()
        )

    def unreachable(self) -> frozenset[int]:
        """The seats that have or want a secret role, and no private chat with the bot."""
        roles = set(self.presenter.secret_roles)
        wanting = [index for index, seat in enumerate(self.seats) if roles.intersection(seat.traits)]
        secret = self.presenter.private_seats(self.view()) if self.state and roles else wanting
        return frozenset(seat for seat in secret if not self._reaches(self.seats[seat]))

    def touch(self) -> None:
        """Somebody has done something, so the game is not idle."""
        self.row.touched_at = self.now
        self.changed = True

    def set_seats(self, seats: list[Seat]) -> None:
        self.seats = seats
        self.row.roster = [seat.model_dump() for seat in seats]
        self.changed = True

    def set_status(self, status: Status) -> None:
        row, before = self.row, self.row.status
        row.status, self.changed = status, True
        row.foreground = (status is Status.LOBBY or (status in OPEN and not row.rhythm)) or None
        if status == before:
            return
        if before == Status.FINISHED:
            records.drop(self.store, row.id)
        if not row.foreground:
            agenda.make_way(self.store, row.chat_id, self.now)
        if (rhythm := self.rhythm) and status is Status.RUNNING:
            due = rhythm.after(self.now, self.chat.timezone, self.now)
            agenda.set_alarm(self.store, Purpose.ROUND, row.id, row.chat_id, due)
        elif rhythm:
            agenda.clear(self.store, Purpose.ROUND, row.id)

    def begin(self) -> None:
        packs, seed = Shelf(self.store, self.chat.id).in_play(), secrets.randbits(48)
        content = self.presenter.with_packs(self.presenter.content(), packs, self.chat.language)
        played = played_in(self.store, self.chat.id, self.row.kind)
        setup = self.presenter.setup(
            self.row.options | ({SLOW: self.rhythm.period} if self.rhythm else {}),
            settings_of(self.chat),
            content,
            played,
            random.Random(seed),
        )
        entrants = [
            Entrant(self.phone_of(seat.user), (*seat.traits, *[REACHABLE] * self._reaches(seat)))
            for seat in self.seats
        ]
        self.row.content_hash = library.keep(self.store, content)
        self.row.start = {
            "setup": setup.model_dump(mode="json"),
            "entrants": list(map(asdict, entrants)),
            "seed": seed,
        }
        self.set_status(Status.RUNNING)
        self._take(*self.game.set_up(setup, entrants, seed))
        self.limit_shots()

    def play(self, move: Move) -> None:
        """Raises `RefusedError`."""
        self.limit_shots()
        before = self.game.shots(self.state)
        self._apply(move)
        for seat, tally in self.game.shots(self.state).items():
            if poured := tally.drunk - (before[seat].drunk if seat in before else 0):
                shots.record(self.store, self.chat.id, self.seats[seat], poured, self.now)
        if move.action.verb == Order.JOIN:
            self.limit_shots()

    def allows(self, move: Move) -> None:
        """Raises `RefusedError` if `play` would."""
        self.game.apply(self.state, move)

    def limit_shots(self) -> None:
        """Tells the game how much of the group's cap each player has left."""
        tallies, cap = self.game.shots(self.state), settings_of(self.chat)[SHOT_CAP.name]
        if not tallies:
            return
        left = (
            None
            if cap == SHOT_CAP.off
            else shots.still_allowed(self.store, self.chat.id, self.seats, cap, self.now)
        )
        for seat, tally in tallies.items():
            if tally.allowed != (left and left[seat]):
                self._apply(Move.by_host(Order.LIMIT_SHOTS, seat, left[seat] if left else -1))

    def _reaches(self, seat: Seat) -> bool:
        private_chat = self.store.get(Chat, seat.user)
        return private_chat is not None and private_chat.has_bot

    def _apply(self, move: Move) -> None:
        self._take(*self.game.apply(self.state, move))
        action = move.action
        self.store.add(
            LoggedMove(
                game_id=self.row.id,
                seat=move.seat,
                verb=action.verb,
                args=list(action.args),
                text=action.text,
                at=self.now,
            )
        )

    def _take(self, state: Any, events: list[Event]) -> None:
        if self.state is None or state.step != self.state.step:
            self.stepped, self.row.menus = True, {}
        self.state, self.row.state = state, self.game.dump(state)
        self.events += events
        self.changed = True
        if (result := self.game.result(state)) and (events or self.row.status != Status.FINISHED):
            self._finish(result)
        for item in filter(None, map(self.presenter.played, events)):
            if item not in played_in(self.store, self.chat.id, self.row.kind):
                self.store.add(Played(chat_id=self.chat.id, kind=self.row.kind, item=item))

    def _finish(self, result: Result) -> None:
        view = self.view()
        if self.row.status != Status.FINISHED and (outcome := self.presenter.outcome(view)):
            self.store.add(Played(chat_id=self.chat.id, kind=self.row.kind, item=outcome))
        self.set_status(Status.FINISHED)
        feats = {seat: self.presenter.feats(view, seat) for seat in range(len(self.seats))}
        records.keep(self.store, self.row, self.seats, result, feats, self.now)
