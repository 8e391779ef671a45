"""What an operator needs beside the bot: health, metrics and backups."""
