"""`tamada backup`."""

from argparse import Namespace
from contextlib import closing

from telegram_bot.operating.backups import back_up
from telegram_bot.settings import read_settings
from telegram_bot.storage.database import Database


def main(options: Namespace) -> int:
    with closing(Database(read_settings().database_url)) as database:
        games = back_up(database, options.file, options.replace)
    print(f"{options.file} is a backup of {database.name}. Games: {games}.")
    return 0
