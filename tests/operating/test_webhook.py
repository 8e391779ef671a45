import io
import json
import socket

import pytest

from telegram_bot.errors import OperatorError
from telegram_bot.gateway.webhook import LARGEST_BODY, SECRET_HEADER
from telegram_bot.settings import Address, read_settings
from tests.chat.playing import play_blckout

from .steps import count, hook, moves, restart


@pytest.fixture
async def url(party):
    await restart(party, webhook=(url := hook()))
    return url


def held_back(party, person, text):
    """An update as Telegram would post it, which the test posts itself."""
    party.world.say(person.room.chat, person.user, text)
    (update,) = party.world.updates.pending()
    party.world.updates.drop_pending()
    return update


async def test_a_whole_game_and_back_to_polling(party, group, url):
    polls = sum(call.method == "getUpdates" for call in party.world.calls)
    await group.start("/blckout 1 round")
    await play_blckout(group)
    assert sum(call.method == "getUpdates" for call in party.world.calls) == polls
    await restart(party, webhook_secret="changed")
    assert "How it works" in await group.anna.says("/help")
    del party.settings["TAMADA_WEBHOOK"]
    await restart(party)
    assert not party.world.updates.webhook_url


async def test_only_a_sound_update_with_the_secret_is_taken(party, group, url, http):
    await group.start()
    secret, stored = party.world.updates.webhook_secret, count(party, "inbox")
    body = json.dumps(held_back(party, group.anna, "/skip")).encode()

    async def unannounced():
        yield b" " * (LARGEST_BODY + 1) + body

    for given, data, status in [
        (None, body, 403),
        (secret[:-1], body, 403),
        ("ключ", body, 403),
        (secret, io.BytesIO(b" " * LARGEST_BODY + body), 413),
        (secret, unannounced(), 413),
        *((secret, bad, 400) for bad in (b"", b"\xff", b"[]", b"[" * 100_000, b'{"update_id": "1"}')),
        (secret, b'{"update_id": 1, "news_of_a_later_api": {}}', 200),
    ]:
        async with http.post(url, data=data, headers={SECRET_HEADER: given} if given else {}) as response:
            assert response.status == status, data
    assert count(party, "inbox") == stored
    for _ in range(2):
        async with http.post(url, data=body, headers={SECRET_HEADER: secret}) as response:
            assert (response.status, count(party, "inbox")) == (200, stored + 1)
    await party.settle()
    assert moves(party) == ["skip"]


async def test_an_update_that_cannot_be_stored_is_refused_and_comes_again(shared, http):
    await restart(shared, webhook=(url := hook()))
    await shared.group.start()
    shared.storage.cut_off()
    shared.group.boris.taps_in_passing("Done")
    await shared.until(lambda: "503" in shared.world.updates.webhook_error)
    async with http.get(url.replace("hook", "health")) as response:
        assert (response.status, await response.json()) == (503, {"database": False, "telegram": True})
    shared.storage.let_in()
    await shared.until(lambda: shared.group.on_turn.name == "Carmen")
    assert moves(shared) == ["done"]


async def test_a_move_made_during_an_outage_goes_before_the_missed_deadline(party, group, url):
    await group.start()
    await party.stop_bot()
    await party.wait(250)
    group.boris.taps_in_passing("Done")
    await party.wait(100)
    await party.start_bot()
    assert moves(party) == ["done"]


async def test_an_address_that_cannot_be_used_gets_a_clear_line(party):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with pytest.raises(OperatorError, match="cannot be used for the webhook"):
            await restart(party, webhook=hook(), listen=taken.getsockname()[1])
        await party._bot.aclose()
        party._bot = None


@pytest.mark.parametrize(
    ("options", "address"),
    [
        ({"webhook": "https://example.org:8443/bot"}, ("127.0.0.1", 8080)),
        ({"webhook": "http://127.0.0.1:9000/bot"}, ("127.0.0.1", 9000)),
        ({"webhook": "https://example.org", "listen": "[::1]:81"}, ("::1", 81)),
    ],
)
def test_where_it_listens(options, address):
    assert read_settings(**options).webhook_address() == Address(*address)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WEBHOOK", "example.org"),
        ("WEBHOOK", "https://example.org:port"),
        ("WEBHOOK_SECRET", "two words"),
        ("LISTEN", "99999"),
        ("MONITOR", "localhost"),
        ("ALLOWED_GROUPS", "@my_group"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"TAMADA_{name}", value)
    with pytest.raises(OperatorError, match=f"^TAMADA_{name} is wrong"):
        read_settings()
