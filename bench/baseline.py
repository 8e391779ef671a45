"""What the speed is held against: a stock python-telegram-bot application that stores nothing.

A tap gets a fixed message as long as a Blckout card's, with as many buttons, and then its answer.
"""

import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes

DARE = "Tell the story of your worst holiday in three sentences. " * 3
TEXT = f"✅ <b>Anna</b> delivers.\n\n⚫ <b>Boris</b> draws black:\n<blockquote>{DARE}</blockquote>\nRound 2"
ROWS = (("Done", "Refuse"), ("Doubt",), ("Join", "No alcohol"))


async def reply(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.effective_chat
    assert update.callback_query
    buttons = [[InlineKeyboardButton(label, callback_data="1:1:done") for label in row] for row in ROWS]
    await update.effective_chat.send_message(TEXT, "HTML", reply_markup=InlineKeyboardMarkup(buttons))
    await update.callback_query.answer()


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TAMADA_API_URL']}/bot").build()
    application.add_handler(CallbackQueryHandler(reply))
    application.run_polling()
