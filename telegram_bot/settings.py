"""The operator's settings, from the environment or a `.env` file."""

import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from telegram_bot.errors import OperatorError

TELEGRAM_GROUP_RATE = 20
HOW_TO_GET_A_TOKEN = (
    "Send /newbot to @BotFather in Telegram, then put the token that it gives you "
    "into the environment or a .env file as TELEGRAM_BOT_TOKEN."
)
TOKEN_SHAPE = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")


def _api_root(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/]+(/\S*)?", url):
        raise ValueError("it must be an address such as http://127.0.0.1:8081")
    return url.rstrip("/")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TAMADA_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="TELEGRAM_BOT_TOKEN")
    database_url: str = Field(default_factory=lambda: f"sqlite:///{user_data_path('tamada') / 'tamada.db'}")
    api_url: Annotated[str, AfterValidator(_api_root)] = "https://api.telegram.org"
    group_rate: float = Field(default=TELEGRAM_GROUP_RATE, ge=1, allow_inf_nan=False)
    global_rate: float = Field(default=30, ge=1, allow_inf_nan=False)
    voice_model: str = "openai/whisper-small"
    piper_voices: Path = Field(default_factory=lambda: user_data_path("tamada") / "voices")

    def checked_token(self) -> str:
        if self.token is None:
            raise OperatorError(f"TELEGRAM_BOT_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")
        token = self.token.get_secret_value().strip()
        if not TOKEN_SHAPE.fullmatch(token):
            raise OperatorError(
                f"TELEGRAM_BOT_TOKEN is not a token such as 123456:ABC-def. {HOW_TO_GET_A_TOKEN}"
            )
        return token


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise OperatorError(f"TAMADA_{str(fault['loc'][0]).upper()} is wrong: {cause}.") from None
    except (OSError, UnicodeError) as error:
        raise OperatorError(
            f"The .env file cannot be read ({type(error).__name__}). Save it as UTF-8."
        ) from None
