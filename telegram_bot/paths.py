"""Where the files that ship with Tamada are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """A wheel has `alembic`, `content` and `locales` inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name
