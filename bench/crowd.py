"""Many groups that play as fast as the bot answers. They see only their chats, so they cost little."""

import asyncio
import random
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass

from bench.circle import addressed
from telegram_bot.local_api import Button, Chat, Message, User, World

# Of 20 groups: 16 play Blckout, 3 Black Stories and 1 City Killer.
BLCKOUT, STORIES, KILLER = "/blckout 50 rounds", "/stories", "/killer bot easy"
MIX = [*[BLCKOUT] * 16, *[STORIES] * 3, KILLER]
_GAME_BUTTON = re.compile(r"[0-9]+:[1-9][0-9]*:(?!quit|doubt|pause|menu:accuse$|menu$)")
# A Blckout tap is always replied to. Elsewhere a blind tap can leave the board as it is.
_PATIENCE, _SHORT_PATIENCE = 60, 5


@dataclass
class Group:
    chat: Chat
    people: list[User]
    command: str


class Crowd:
    def __init__(self, world: World) -> None:
        self.world, self.chance = world, random.Random(0)
        self.groups: list[Group] = []
        self._replies: dict[int, asyncio.Future[float]] = {}
        world.subscribe(self._notice)

    def add_group(self, command: str) -> Group:
        names = ("Anna", "Boris", "Carmen") if command == BLCKOUT else ("Anna",)
        people = [self.world.add_user(name) for name in names]
        chat = self.world.add_group("Party", people[0], people)
        chat.statuses[self.world.bot.id] = "member"
        self.groups.append(group := Group(chat, people, command))
        return group

    def show_a_board(self, group: Group) -> None:
        """For a bot that answers any tap."""
        self.world.append_message(group.chat, self.world.bot).buttons = [[Button("Done", "1:1:done")]]

    async def begin(self, group: Group) -> None:
        opener, *others = group.people
        for user, text in (
            (opener, group.command),
            *((each, "/join") for each in others),
            (opener, "/begin"),
        ):
            self.world.say(group.chat, user, addressed(text, self.world))
        before = group.chat.last_message_id
        while not any(message.id > before and _moves_on(message) for message in group.chat.messages[-3:]):
            await self._reply_in(group.chat)

    async def move(self, group: Group) -> float | None:
        """The seconds from a tap to the first send or edit, or None where the tap made no move."""
        board = next((each for each in reversed(group.chat.messages) if _moves_on(each)), None)
        if board is None or any(
            each.text.startswith("🏁") for each in group.chat.messages if each.id >= board.id
        ):
            await self.begin(group)
            return None
        mentioned = re.findall(r"tg://user\?id=(\d+)", board.html or "")
        user = self.world.users[int(mentioned[-1])] if mentioned else group.people[0]
        buttons = _moves_on(board)
        data = buttons[1] if group.command == BLCKOUT and len(buttons) > 1 else self.chance.choice(buttons)
        started = time.perf_counter()
        self.world.tap(board, user, data)
        try:
            replied = await self._reply_in(
                group.chat, _PATIENCE if group.command == BLCKOUT else _SHORT_PATIENCE
            )
        except TimeoutError:
            if group.command == BLCKOUT:
                raise
            replied = 0
        del group.chat.messages[:-6]
        return replied - started if replied else None

    async def _reply_in(self, chat: Chat, seconds: float = _PATIENCE) -> float:
        self._replies[chat.id] = reply = asyncio.Future[float]()
        async with asyncio.timeout(seconds):
            return await reply

    def _notice(self) -> None:
        """It also forgets each call and tap, of which there will be hundreds of thousands."""
        if not self.world.calls:
            return
        call, now = self.world.calls.pop(), time.perf_counter()
        if call.method == "answerCallbackQuery":
            tap = self.world.taps.pop(call.params["callback_query_id"])
            if tap.text:
                self._wake(tap.message.chat.id, 0)
        elif call.method.startswith("send") or (
            call.method.startswith("edit") and "reply_markup" in call.params
        ):
            self._wake(call.chat_id or 0, now)

    def _wake(self, chat_id: int, at: float) -> None:
        if (reply := self._replies.pop(chat_id, None)) and not reply.done():
            reply.set_result(at)


def _moves_on(message: Message) -> list[str]:
    data: Iterable[str] = (each.data or "" for row in message.buttons for each in row)
    return [each for each in data if _GAME_BUTTON.match(each)]
