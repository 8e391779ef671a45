"""The games. Nothing here touches I/O, a clock, global randomness, Telegram or a human language."""
