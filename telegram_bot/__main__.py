"""`python -m telegram_bot` is the `tamada` command."""

from telegram_bot.cli import main

raise SystemExit(main())
