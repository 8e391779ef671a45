"""`tamada restore`."""

from argparse import Namespace
from contextlib import closing

from telegram_bot.operating.backups import restore
from telegram_bot.settings import read_settings
from telegram_bot.storage.database import Database


def main(options: Namespace) -> int:
    with closing(Database(read_settings().database_url)) as database:
        games = restore(database, options.file, options.replace)
    print(f"{database.name} now holds the data of {options.file}. Games: {games}.")
    return 0
