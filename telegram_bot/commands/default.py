"""`tamada` with no command."""

from argparse import Namespace

from telegram_bot.commands import playground, run
from telegram_bot.settings import HOW_TO_GET_A_TOKEN, read_settings


def main(options: Namespace) -> int:
    if read_settings().token:
        return run.main(options)
    print(
        f"No token is set, so this is the playground. To play in Telegram: {HOW_TO_GET_A_TOKEN}", flush=True
    )
    return playground.main(options)
