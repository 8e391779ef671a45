"""What `tamada check` reports, and the checks that messages and content share."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter


@dataclass(frozen=True)
class Fault:
    path: Path
    row: int
    cause: str

    def __str__(self) -> str:
        return f"{self.path}:{self.row}: {self.cause}"


def placeholders(text: str) -> set[str]:
    """Raises `ValueError` for a stray brace."""
    fields = [field for _, *field in Formatter().parse(text) if field[0] is not None]
    if any(spec or conversion for _, spec, conversion in fields):
        raise ValueError("a placeholder is a bare name")
    return {str(name) for name, _, _ in fields}


def text_faults(text: str, model: str) -> Iterator[str]:
    """What is wrong with a translation of `model`."""
    if not text.strip():
        yield "is empty"
        return
    if set(text) & set("şţŞŢ"):
        yield "has a cedilla; write ș and ț with a comma"
    try:
        if placeholders(text) != (wanted := placeholders(model)):
            listed = ", ".join(f"{{{name}}}" for name in sorted(wanted))
            yield f"must have the same placeholders as in English: {listed or 'none'}"
    except ValueError:
        yield "has a stray brace"
