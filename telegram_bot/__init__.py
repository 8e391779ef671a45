"""Tamada: a Telegram bot that hosts party games."""
