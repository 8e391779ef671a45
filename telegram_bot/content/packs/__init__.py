"""A group's own cards or case, read from a file and written to one (docs/packs.md)."""

from telegram_bot.content.own import Pack
from telegram_bot.content.packs.model import LARGEST_FILE, PackError
from telegram_bot.content.packs.reading import read_pack
from telegram_bot.content.packs.writing import export_pack, template
from telegram_bot.content.texts import ANY_LANGUAGE

__all__ = ["ANY_LANGUAGE", "LARGEST_FILE", "Pack", "PackError", "export_pack", "read_pack", "template"]
