"""The `tamada` command."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType

from telegram_bot.errors import OperatorError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        # A console's code page may lack the letters of a card or a name.
        encoding = "utf-8" if sys.stdout.encoding == "ascii" else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status: int = _load(options.command or "default").main(options)
    except OperatorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _load(command: str) -> ModuleType:
    """Only what the command needs. Modules live for good, so the garbage collector can skip them."""
    gc.disable()
    try:
        return import_module(f"telegram_bot.commands.{command}")
    finally:
        gc.freeze()
        gc.enable()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tamada",
        description="A Telegram bot that hosts party games. "
        "With no command it serves Telegram if a token is set, and else opens the playground.",
    )
    parser.set_defaults(port=None, keep=False, webhook=None, listen=None, monitor=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_operating(commands.add_parser)

    playground = commands.add_parser("playground", help="a local group chat in the browser, with no token")
    playground.add_argument(
        "--port", type=_between(0, 65535), metavar="N", help="default: 8765, or any free one"
    )
    playground.add_argument("--keep", action="store_true", help="keep its games for the next start")

    simulate = commands.add_parser("simulate", help="let computer players play")
    simulate.add_argument("game", choices=["blckout", "stories", "killer"])
    simulate.add_argument("--games", type=_between(1, 1_000_000), default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")

    for side in ("killer", "detective"):
        levels = ["random", "easy", "normal", "hard"]
        simulate.add_argument(
            f"--{side}", choices=levels, default="normal", help=f"City Killer: the {side}'s level"
        )

    simulate.add_argument("--mode", choices=["logic", "intuition"], default="logic", help="City Killer")
    simulate.add_argument("--scenario", type=_between(1, 8), metavar="1..8", help="City Killer")
    simulate.add_argument(
        "--difficulty",
        type=_between(1, 5),
        default=3,
        metavar="1..5",
        help="City Killer: 5 favours the killer",
    )

    hear = commands.add_parser("hear", help="print what is heard in a voice note")
    hear.add_argument("file", type=Path)
    hear.add_argument("--language", default="en", metavar="L")

    check = commands.add_parser("check", help="validate cards, cases and messages")
    check.add_argument(
        "path", type=Path, nargs="?", help="a file or a folder; default: all that Tamada ships"
    )

    judge = commands.add_parser("judge", help="judge a reconstruction from standard input")
    judge.add_argument("case", help="a case's id, which is its file's name in content/cases")
    judge.add_argument("--language", default="en", metavar="L")
    return parser


def _add_operating(add: Callable[..., argparse.ArgumentParser]) -> None:
    run = add("run", help="migrate the database, then serve Telegram")
    run.add_argument("--webhook", metavar="URL", help="have Telegram post updates here, in place of polling")
    run.add_argument("--listen", metavar="[HOST:]PORT", help="for the webhook; default: 127.0.0.1:8080")
    run.add_argument("--monitor", metavar="[HOST:]PORT", help="serve /health and /metrics here")
    add("doctor", help="check the token, the database, privacy mode and voice")

    backup = add("backup", help="copy the database into a file, also while the bot runs")
    backup.add_argument("file", type=Path)
    backup.add_argument("--replace", action="store_true", help="overwrite an earlier backup of that name")

    restore = add("restore", help="fill the database from a backup, or from an SQLite database")
    restore.add_argument("file", type=Path)
    restore.add_argument("--replace", action="store_true", help="discard what the database holds now")


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number
