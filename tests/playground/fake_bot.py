"""A bot that does what its buttons say, and remembers what it heard."""

import asyncio
import contextlib

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from telegram_bot.local_api import LocalApi
from tests.local_api.conftest import connect

DEEP_LINK = "https://t.me/tamada_bot?start="
LONG_LABEL = "A label far too long for half a row"
KEYBOARD = InlineKeyboardMarkup(
    [
        [
            InlineKeyboardButton("Join", callback_data="join", style="success"),
            InlineKeyboardButton(LONG_LABEL, callback_data="silent"),
        ],
        [
            InlineKeyboardButton("Secret", callback_data="alert", style="primary"),
            InlineKeyboardButton("Hand", callback_data="url", style="danger"),
            InlineKeyboardButton("Rules", url=f"{DEEP_LINK}rules"),
        ],
    ]
)


class FakeBot:
    def __init__(self, api):
        self.api = api
        self.heard = asyncio.Queue()

    async def poll(self):
        offset = 0
        while True:
            for update in await self.api.get_updates(offset, timeout=30):
                offset = update.update_id + 1
                if update.callback_query:
                    await self._on_tap(update.callback_query)
                elif update.message and not update.message.new_chat_members:
                    await self._on_message(update.message)

    async def _on_message(self, message):
        self.heard.put_nowait(message)
        if (message.text or "").startswith("/play"):
            await message.chat.send_message("Who is in?", reply_markup=KEYBOARD)
        elif message.voice:
            # Uploaded anew, so that the server checks the format.
            sound = await (await message.voice.get_file()).download_as_bytearray()
            await message.chat.send_voice(bytes(sound), caption="Echo")
        elif message.text:
            await message.chat.send_message(f"Heard {message.text}")

    async def _on_tap(self, tap):
        name = tap.from_user.first_name
        if tap.data == "join":
            await tap.edit_message_text(f"{name} is in", reply_markup=KEYBOARD)
        answers = {
            "join": {"text": f"Welcome, {name}"},
            "alert": {"text": "<b>You</b> are the spy", "show_alert": True},
            "url": {"url": f"{DEEP_LINK}hand"},
        }
        await tap.answer(**answers.get(tap.data, {}))


@contextlib.asynccontextmanager
async def running_fake_bot(world):
    async with LocalApi(world) as server, connect(server, world.token) as api:
        bot = FakeBot(api)
        polling = asyncio.create_task(bot.poll())
        try:
            yield bot
        finally:
            polling.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await polling
