import asyncio
import io
import re

import aiohttp
import pytest

from telegram_bot.local_api import Command, World
from telegram_bot.playground import Playground, server
from telegram_bot.playground.guard import SECRET_HEADER
from telegram_bot.playground.party import MOST_PEOPLE
from telegram_bot.playground.view import command_menu
from tests.local_api.conftest import png


@pytest.fixture
def world():
    return World()


@pytest.fixture
async def playground(world):
    async with Playground(world) as playground:
        yield playground


@pytest.fixture
def group(playground):
    return playground.party.group


@pytest.fixture
def dan(group):
    return {"person": group.owner.id}


@pytest.fixture
async def http(playground):
    """A client that has read the secret from the page, as the page's script does."""
    async with aiohttp.ClientSession(playground.url) as http:
        page = await (await http.get("/")).text()
        http.headers[SECRET_HEADER] = re.search(r'data-secret="([^"]+)"', page)[1]
        yield http


async def outcome(request):
    async with request as answer:
        return answer.status, await answer.text()


def upload(http, data, mime_type="text/plain", **fields):
    return http.post("/api/file", params=fields, data=io.BytesIO(data), headers={"Content-Type": mime_type})


async def test_it_seeds_a_group_and_dan_adds_the_bot(world, playground, group):
    people = [(person.first_name, person.language_code) for person in playground.party.people]
    assert people == [("Anna", "de"), ("Boris", "ru"), ("Carmen", "ro"), ("Dan", "en")]
    added = world.updates.pending()[0]["my_chat_member"]
    assert (added["from"]["first_name"], group.owner.first_name, group.has(world.bot)) == ("Dan", "Dan", True)
    assert playground.url == f"http://127.0.0.1:{playground.port}/"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({SECRET_HEADER: ""}, 401),
        ({SECRET_HEADER: "wröng"}, 401),
        ({"Host": "other.invalid"}, 403),
        ({"Host": "127.0.0.1:1"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
async def test_only_the_page_itself_may_read_and_act(http, group, dan, headers, status):
    assert (await outcome(http.get("/api/view", headers=headers)))[0] == status
    assert (await outcome(http.post("/api/say", json=dan | {"text": "hi"}, headers=headers)))[0] == status
    assert len(group.messages) == 1


async def test_another_site_may_link_to_the_page_but_not_embed_or_read_it(http, playground):
    for headers, status in (
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}, 403),
        ({"Host": f"localhost:{playground.port}"}, 200),
        ({"Host": f"other.invalid:{playground.port}"}, 403),
    ):
        async with http.get("/", headers=headers) as answer:
            assert answer.status == status
            assert (http.headers[SECRET_HEADER] in await answer.text()) == (status == 200)
            policy = answer.headers["Content-Security-Policy"]
            assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy.split("; "))
            assert "Access-Control-Allow-Origin" not in answer.headers


@pytest.mark.parametrize("path", ["/static/..%2Fserver.py", "/static/missing.js", "/files/photo-1"])
async def test_nothing_else_is_served(http, path):
    assert (await outcome(http.get(path)))[0] == 404


@pytest.mark.parametrize(
    ("path", "fields", "reason"),
    [
        ("say", {"text": " "}, "1 to 4096"),
        ("say", {"text": "🎲" * 2049}, "1 to 4096"),
        ("say", {"text": "\ud83c"}, "Invalid JSON"),
        ("say", {"text": ["hi"]}, "text: "),
        ("say", {"text": "hi", "person": 7_000_000_001}, "Nobody"),
        ("tap", {"message": 1, "data": "x"}, "gone"),
        ("people", {"name": " ", "language": "en"}, "name: "),
        ("people", {"name": "Eve", "language": "xx"}, "language: "),
    ],
)
async def test_bad_input_is_refused_in_words(http, group, dan, path, fields, reason):
    status, text = await outcome(http.post(f"/api/{path}", json=dan | fields))
    assert (status, len(group.messages)) == (400, 1)
    assert reason in text


async def test_the_number_of_people_is_limited(http):
    new = {"name": "Eve", "language": "en"}
    statuses = [(await outcome(http.post("/api/people", json=new)))[0] for _ in range(MOST_PEOPLE - 3)]
    assert statuses[-2:] == [200, 400]


async def test_upload_limits(http, group, dan):
    limit = 20 * 2**20
    assert (await outcome(upload(http, bytes(limit), **dan, name="fits", text="語" * 1024)))[0] == 200
    for size in (limit + 1, 2 * limit):
        assert await outcome(upload(http, bytes(size), **dan, name="big")) == (413, server.TOO_BIG)
    assert await outcome(upload(http, b"", **dan, name="empty")) == (400, "This file is empty.")
    assert "caption" in (await outcome(upload(http, b"x", **dan, name="x", text="x" * 1025)))[1]
    assert "not Opus" in (await outcome(upload(http, b"RIFF", **dan, name="x", recorded="true")))[1]
    assert [message.file.name for message in group.messages[1:]] == ["fits"]


@pytest.mark.parametrize(
    ("data", "kind", "served_as"),
    [
        (b"<h1>hi</h1>", "document", "application/octet-stream"),
        (png(), "photo", "image/png"),
        (b"OggS\0\2" + bytes(22) + b"OpusHead", "voice", "audio/ogg"),
    ],
    ids=["page", "picture", "sound"],
)
async def test_a_file_is_never_served_as_a_page(http, group, dan, data, kind, served_as):
    await outcome(upload(http, data, "text/html", **dan, name='я".html'))
    file = group.messages[-1].file
    async with http.get(f"/files/{file.file_id}") as answer:
        assert (file.kind, answer.content_type, await answer.read()) == (kind, served_as, data)
        assert (answer.content_disposition.type, answer.content_disposition.filename) == (
            "attachment",
            'я".html',
        )


async def test_the_view_waits_for_a_change(world, http, group):
    seen = (await (await http.get("/api/view")).json())["view"]["version"]
    waiting = asyncio.ensure_future(http.get("/api/view", params={"seen": seen}))
    await outcome(http.get("/"))
    assert not waiting.done()
    world.remove_bot(group, group.owner)
    view = (await (await waiting).json())["view"]
    assert [each["service"] for each in view["group"]["messages"]] == [
        "Dan added Tamada",
        "Dan removed Tamada",
    ]


async def test_a_tap_that_nobody_answers(http, group, dan, monkeypatch):
    monkeypatch.setattr(server, "TAP_SECONDS", 0)
    answer = await http.post("/api/tap", json=dan | {"message": group.messages[0].id, "data": "x"})
    assert (await answer.json())["answered"] is False


async def test_the_menu_goes_by_scope_and_then_by_language(world, playground, group):
    anna, boris, _, dan = playground.party.people
    for name, scope in {
        "default": ("default", None, ""),
        "russian": ("default", None, "ru"),
        "groups": ("all_group_chats", None, ""),
        "german": ("all_group_chats", None, "de"),
        "admins": ("chat_administrators", group.id, ""),
    }.items():
        world.commands[scope] = [Command(name, name)]
    in_group = [command_menu(world, group, person)[0].command for person in (anna, boris, dan)]
    alone = [command_menu(world, world.private_chat(person), person)[0].command for person in (boris, dan)]
    assert (in_group, alone) == (["german", "groups", "admins"], ["russian", "default"])
