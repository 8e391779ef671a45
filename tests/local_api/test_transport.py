import asyncio

import aiohttp
import pytest
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)

from telegram_bot.local_api import Dropped, Flood, LocalApi, Refused, ServerError, Stall, World

from .conftest import connect, group_with_bot


@pytest.fixture(autouse=True)
def _durations_as_timedelta(monkeypatch):
    """Without this, python-telegram-bot warns on every RetryAfter."""
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


@pytest.fixture
def world(clock):
    return World(clock)


def texts(chat):
    return [message.text for message in chat.messages if message.text]


async def wait_asked_for(call):
    with pytest.raises(RetryAfter) as flood:
        await call
    return flood.value.retry_after.total_seconds()


async def test_a_wrong_token_and_an_unknown_method(world, api, bot):
    stranger = connect(api, "1:wrong")
    with pytest.raises(InvalidToken):
        await stranger.initialize()
    await stranger.shutdown()
    with pytest.raises(EndPointNotFound):
        await bot.do_api_request("sendPigeon")
    assert [call.status for call in world.calls] == [200, 401, 404]


async def test_json_bodies(world, api, group):
    url = f"{api.url}/bot{world.token}/sendmessage"
    async with aiohttp.ClientSession() as http:
        async with http.post(url, json={"chat_id": group.id, "text": "hi"}) as answer:
            assert (await answer.json())["result"]["text"] == "hi"
        for body in (
            [],
            {},
            {"chat_id": "x"},
            {"chat_id": group.id, "text": "\ud83c"},
            {"reply_markup": "{"},
        ):
            async with http.post(url, json=body) as answer:
                assert answer.status == 400
    assert (world.calls[0].method, world.calls[0].chat_id) == ("sendMessage", group.id)


async def test_a_port_in_use_is_an_os_error(world, api):
    with pytest.raises(OSError, match=str(api.port)):
        await LocalApi(world, api.port).__aenter__()


async def test_a_burst_of_three_in_a_chat_and_tap_answers_are_free(world, bot, group, anna, clock):
    for text in "abc":
        await bot.send_message(group.id, text)
    assert await wait_asked_for(bot.send_message(group.id, "d")) == 3
    assert await bot.answer_callback_query(world.tap(group.messages[-1], anna, "x").id)
    clock.time += 3
    await bot.send_message(group.id, "e")
    assert texts(group) == list("abce")


async def test_twenty_a_minute_in_a_group_with_edits(bot, group, clock):
    board = await bot.send_message(group.id, "board")
    for number in range(19):
        clock.time += 1
        await board.edit_text(str(number))
    clock.time += 1
    assert await wait_asked_for(board.edit_text("too much")) == 40
    clock.time += 40
    assert (await board.edit_text("fine")).text == "fine"


async def test_thirty_a_second_overall(world, bot, anna):
    *chats, last = (group_with_bot(world, anna) for _ in range(31))
    for chat in chats:
        await bot.send_message(chat.id, "hi")
    assert await wait_asked_for(bot.send_message(last.id, "hi")) == 1


async def test_faults_hit_the_named_chat_as_often_as_ordered(world, bot, group, anna):
    other = group_with_bot(world, anna)
    world.fail_next("sendMessage", Flood(200), chat_id=group.id, times=2)
    world.fail_next("sendMessage", ServerError(), chat_id=group.id)
    await bot.send_message(other.id, "untouched")
    assert [await wait_asked_for(bot.send_message(group.id, "lost")) for _ in range(2)] == [200, 200]
    with pytest.raises(NetworkError, match="Bad Gateway"):
        await bot.send_message(group.id, "lost")
    await bot.send_message(group.id, "through")
    assert texts(group) == ["through"]


async def test_a_refusal_in_any_words(world, bot, group):
    world.fail_next("sendMessage", Refused(400, "Bad Request: CHAT_WRITE_FORBIDDEN"))
    with pytest.raises(BadRequest, match="Chat_write_forbidden"):
        await bot.send_message(group.id, "lost")


async def test_deleted_groups_and_accounts(world, bot, group, anna):
    group.deleted = world.private_chat(anna).deleted = True
    with pytest.raises(Forbidden, match="the group chat was deleted"):
        await bot.send_message(group.id, "hi")
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(anna.id, "hi")


@pytest.mark.parametrize("delivered", [True, False])
async def test_a_dropped_connection(world, bot, group, delivered):
    world.fail_next("sendMessage", Dropped(delivered))
    with pytest.raises(NetworkError):
        await bot.send_message(group.id, "maybe")
    assert (texts(group), world.calls[-1].status) == (["maybe"] if delivered else [], 0)


async def test_a_send_that_timed_out_may_still_arrive(world, bot, group):
    arrived = asyncio.Event()
    world.subscribe(arrived.set)
    world.fail_next("sendMessage", Stall(0.3))
    with pytest.raises(TimedOut):
        await bot.send_message(group.id, "late", read_timeout=0.05)
    await arrived.wait()
    assert texts(group) == ["late"]
