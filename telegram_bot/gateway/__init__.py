"""Telegram in and out: polling, the inbox's lanes, pacing, and the API's errors."""
