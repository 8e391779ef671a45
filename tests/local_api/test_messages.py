import pytest
from telegram import (
    BotCommandScopeChat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
)
from telegram.error import BadRequest, Forbidden

from telegram_bot.local_api import Button, Command, Entity

from .conftest import png, receive

OPUS_HEADERS = b"OggS\0\2" + bytes(22) + b"OpusHead" + b"OggS\0\4" + (96_000).to_bytes(8, "little")


def keyboard(rows=1, columns=1, **fields):
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton("Go", **(fields or {"callback_data": "go"}))] * columns] * rows
    )


def refused(reason):
    return pytest.raises(BadRequest, match=f"(?i){reason}")


async def test_html_becomes_text_and_entities(bot, group, anna):
    html = (
        f' 🎲<b>a<i>&lt;&#38;</i></b><a href="tg://user?id={anna.id}">Anna</a><tg-spoiler>s</tg-spoiler>'
        '<blockquote expandable>q</blockquote><tg-time unix="5" format="r">t</tg-time>'
        '<pre><code class="language-py">/x</code></pre> /go &nbsp;\n'
    )
    sent = await bot.send_message(group.id, html, parse_mode="HTML", disable_notification=True)
    message = group.messages[-1]
    assert sent.text == message.text == "🎲a<&Annasqt/x /go &nbsp;"
    assert (message.html, message.silent) == (html, True)
    assert message.entities == [
        Entity("bold", 2, 3),
        Entity("italic", 3, 2),
        Entity("text_mention", 5, 4, user=anna),
        Entity("spoiler", 9, 1),
        Entity("expandable_blockquote", 10, 1),
        Entity("date_time", 11, 1, unix_time=5, date_time_format="r"),
        Entity("pre", 12, 2, language="py"),
        Entity("bot_command", 15, 3),
    ]


@pytest.mark.parametrize(
    "html",
    [
        "1 < 2",
        "<br>",
        "<b><i>x</b></i>",
        "<b>x",
        "x</b>",
        "<span>x</span>",
        '<a href="x>y</a>',
        "<tg-time>x</tg-time>",
    ],
)
async def test_bad_html_is_refused(bot, group, html):
    with refused("can't parse entities"):
        await bot.send_message(group.id, html, parse_mode="HTML")


async def test_sizes_count_utf16_units_after_parsing(bot, group):
    await bot.send_message(group.id, f"<b>{'🎲' * 2048}</b>", parse_mode="HTML")
    await bot.send_message(group.id, "<b>x</b> " * 100, parse_mode="HTML")
    with refused("message is too long"):
        await bot.send_message(group.id, "🎲" * 2048 + "x")
    with refused("caption is too long"):
        await bot.send_photo(group.id, png(), caption="x" * 1025)
    with refused("entities_too_long"):
        await bot.send_message(group.id, "<b>x</b> " * 101, parse_mode="HTML")
    with refused("text is empty"):
        await bot.send_message(group.id, "<b> </b>", parse_mode="HTML")


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        (keyboard(callback_data="я" * 33), "button_data_invalid"),
        (keyboard(columns=9), "markup is too long"),
        (keyboard(rows=101), "markup is too long"),
        (keyboard(callback_data="x", style="pink"), "style"),
        (keyboard(url="https://t.me/tamada_bot?start=a:b"), "button_url_invalid"),
        (keyboard(url="javascript:void(0)"), "button_url_invalid"),
    ],
)
async def test_bad_keyboards_are_refused(bot, group, markup, reason):
    with refused(reason):
        await bot.send_message(group.id, "x", reply_markup=markup)


async def test_edits(world, bot, group, anna):
    sent = await bot.send_message(
        group.id, "one", reply_markup=keyboard(callback_data="я" * 32, style="danger")
    )
    message = group.messages[-1]
    assert message.buttons == [[Button("Go", "я" * 32, style="danger")]]
    await sent.edit_reply_markup(keyboard())
    with refused("message is not modified"):
        await sent.edit_text("one", reply_markup=keyboard())
    await sent.edit_text("two")
    assert (message.text, message.buttons, message.edits) == ("two", [], 2)
    with refused("can't be edited"):
        await bot.edit_message_text("mine", group.id, world.say(group, anna, "hers").id)
    world.delete(message)
    with refused("message to edit not found"):
        await sent.edit_text("three")


async def test_the_bot_deletes_only_its_own_messages(world, bot, group, anna):
    hers = world.say(group, anna, "hers")
    await (await bot.send_message(group.id, "mine")).delete()
    assert group.messages[-1] is hers
    with refused("can't be deleted"):
        await bot.delete_message(group.id, hers.id)


async def test_a_reply_to_a_deleted_message(world, bot, group, anna):
    question = world.say(group, anna, "?")
    await bot.send_message(group.id, "!", reply_to_message_id=question.id)
    assert group.messages[-1].reply_to is question
    world.delete(question)
    with refused("message to be replied not found"):
        await bot.send_message(group.id, "!", reply_to_message_id=question.id)
    await bot.send_message(
        group.id, "!", reply_parameters=ReplyParameters(question.id, allow_sending_without_reply=True)
    )
    assert group.messages[-1].reply_to is None


async def test_private_messages_need_an_invitation(world, bot, anna):
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(anna.id, "psst")
    world.say(world.private_chat(anna), anna, "/start")
    await bot.send_message(anna.id, "psst")
    world.block_bot(anna)
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(anna.id, "psst")
    world.unblock_bot(anna)
    assert (await bot.send_message(anna.id, "again")).text == "again"
    with refused("chat not found"):
        await bot.send_message(42, "psst")


async def test_photos(bot, group):
    sent = await bot.send_photo(group.id, png(), caption="map")
    message = group.messages[-1]
    await bot.send_photo(group.id, sent.photo[-1].file_id)
    assert group.messages[-1].photo.data == png()
    await sent.edit_caption("new map")
    assert message.text == "new map"
    edited = await sent.edit_media(InputMediaPhoto(png(8, 6), "<b>big</b>", "HTML"))
    assert (message.photo.data, message.text, edited.photo[-1].width) == (png(8, 6), "big", 8)
    with refused("there is no text in the message to edit"):
        await sent.edit_text("words")
    with refused("image_process_failed"):
        await bot.send_photo(group.id, b"no picture")
    with refused("wrong file identifier"):
        await bot.send_photo(group.id, "unknown")


async def test_voice_and_documents(bot, group):
    await bot.send_voice(group.id, OPUS_HEADERS)
    assert group.messages[-1].voice.duration == 2
    await bot.send_document(group.id, b"a,b", filename="карты.csv")
    assert (group.messages[-1].document.name, group.messages[-1].document.data) == ("карты.csv", b"a,b")
    with refused("ogg/opus"):
        await bot.send_voice(group.id, b"RIFF")


async def test_missing_rights(bot, group):
    group.forbidden |= {"text", "photos", "voice"}
    with refused("not enough rights to send text messages"):
        await bot.send_message(group.id, "x")
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, png())
    with refused("not enough rights to send voice notes"):
        await bot.send_voice(group.id, OPUS_HEADERS)


async def test_downloads_up_to_20_megabytes(world, bot, anna):
    for data in (b"sound", bytes(20 * 1024 * 1024 + 1)):
        world.send_file(world.private_chat(anna), anna, data, "note.ogg", "audio/ogg", kind="voice")
    small, big = (update.message.voice for update in await receive(bot))
    assert await (await small.get_file()).download_as_bytearray() == b"sound"
    with refused("file is too big"):
        await big.get_file()


async def test_commands_by_scope_and_language(world, bot, group):
    scope = BotCommandScopeChat(group.id)
    await bot.set_my_commands([("play", "Spielen")], scope, "de")
    assert world.commands == {("chat", group.id, "de"): [Command("play", "Spielen")]}
    assert (await bot.get_my_commands(scope, "de"))[0].description == "Spielen"
    await bot.delete_my_commands(scope, "de")
    assert world.commands == {}
    with refused("bot_command_invalid"):
        await bot.set_my_commands([("игра", "Играть")])
