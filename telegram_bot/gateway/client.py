"""The connection to the Bot API."""

import os
from typing import Any

from telegram import Bot
from telegram.error import InvalidToken, NetworkError, TelegramError

from telegram_bot.errors import OperatorError
from telegram_bot.gateway.transport import CALL_SECONDS, Transport
from telegram_bot.settings import HOW_TO_GET_A_TOKEN, Settings

# Without it, reading how long a 429 asks to wait raises a deprecation warning.
os.environ["PTB_TIMEDELTA"] = "1"


class Api(Bot):
    __slots__ = ()

    async def call(self, method: str, parameters: dict[str, Any], seconds: float = CALL_SECONDS) -> Any:
        """The answer as plain JSON, for where the library's objects would cost more than the call."""
        given = {name: value for name, value in parameters.items() if value is not None}
        return await self._do_post(method, given, read_timeout=seconds)


def make_bot(settings: Settings) -> Api:
    return Api(
        settings.checked_token(),
        base_url=f"{settings.api_url}/bot",
        base_file_url=f"{settings.api_url}/file/bot",
        request=Transport(settings.api_url),
        get_updates_request=Transport(settings.api_url),
    )


def explain(error: TelegramError, settings: Settings) -> OperatorError:
    if isinstance(error, InvalidToken):
        return OperatorError(f"Telegram does not accept TELEGRAM_BOT_TOKEN. {HOW_TO_GET_A_TOKEN}")
    cause = "cannot be reached" if isinstance(error, NetworkError) else "does not answer as the Bot API does"
    return OperatorError(f"{settings.api_url} {cause}. Check the network connection and TAMADA_API_URL.")
