import struct
import zlib

import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from telegram_bot.local_api import LocalApi, World


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


def png(width=4, height=3):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x40\x80\xc0" * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def connect(api, token):
    # Loading certificates would take most of each test's time, and plain HTTP needs none.
    plain = {"verify": False, "trust_env": False}
    return Bot(
        token,
        base_url=f"{api.url}/bot",
        base_file_url=f"{api.url}/file/bot",
        request=HTTPXRequest(httpx_kwargs=plain),
        get_updates_request=HTTPXRequest(httpx_kwargs=plain),
    )


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def world(clock):
    return World(clock, group_rate=10_000, global_rate=10_000)


@pytest.fixture
async def api(world):
    async with LocalApi(world) as api:
        yield api


@pytest.fixture
async def bot(api, world):
    async with connect(api, world.token) as bot:
        yield bot


@pytest.fixture
def anna(world):
    return world.add_user("Anna", language_code="de")


@pytest.fixture
def boris(world):
    return world.add_user("Boris")


@pytest.fixture
def group(world, anna, boris):
    return group_with_bot(world, anna, [boris])


def group_with_bot(world, creator, members=(), **options):
    chat = world.add_group("Party", creator, members, **options)
    world.add_bot(chat, creator)
    world.updates.drop_pending()
    return chat


async def receive(bot):
    """Fetch and confirm the waiting updates."""
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(updates[-1].update_id + 1)
    return updates
