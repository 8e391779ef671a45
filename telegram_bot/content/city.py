"""All that a game of City Killer is played with."""

from functools import cache

from telegram_bot.content.residents import Residents, shipped_residents
from telegram_bot.content.texts import Entry


class CityBox(Entry):
    residents: Residents


@cache
def shipped_city() -> CityBox:
    return CityBox(residents=shipped_residents())
