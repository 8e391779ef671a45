"""SQLAlchemy statements that are compiled once, and then run straight on the driver."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import JSON, Boolean, ClauseElement, Delete, Dialect, Select, String, Table
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.util import find_tables
from sqlalchemy.types import TypeEngine

T = TypeVar("T")
Converter = Callable[[Any], Any]


@dataclass(frozen=True)
class Compiled:
    sql: str
    # Each parameter's name, its value if the statement fixes one, and its converter.
    parameters: list[tuple[str, Any, Converter | None]]
    positional: bool
    columns: list[str]
    readers: list[tuple[int, Converter]]
    # The tables whose unsaved changes it must see. None stands for all: a foreign key can refuse a delete.
    tables: frozenset[str] | None

    def bind(self, given: Mapping[str, Any]) -> Any:
        values = [
            convert(given.get(name, fixed)) if convert else given.get(name, fixed)
            for name, fixed, convert in self.parameters
        ]
        return (
            values
            if self.positional
            else {each[0]: value for each, value in zip(self.parameters, values, strict=True)}
        )

    def read(self, raw: tuple[Any, ...]) -> list[Any]:
        values = list(raw)
        for position, convert in self.readers:
            values[position] = convert(values[position])
        return values


class Statement(Generic[T]):
    """Takes its values through `bindparam`. `model` is the table whose whole rows it selects."""

    def __init__(self, clause: ClauseElement, model: type[T] | None = None) -> None:
        self.model, self._clause = model, clause
        self._compiled: dict[str, Compiled] = {}

    def compiled(self, dialect: Dialect) -> Compiled:
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = _compile(self._clause, dialect)
        return self._compiled[dialect.name]


def _compile(clause: ClauseElement, dialect: Dialect) -> Compiled:
    compiler = clause.compile(dialect=dialect)
    assert isinstance(compiler, SQLCompiler)
    binds = {name: bind for bind, name in compiler.bind_names.items()}
    names = compiler.positiontup if compiler.positiontup is not None else list(binds)
    columns = list(clause.selected_columns) if isinstance(clause, Select) else []
    readers = [(position, _reader(column.type, dialect)) for position, column in enumerate(columns)]
    return Compiled(
        sql=compiler.string,
        parameters=[(name, binds[name].value, _writer(binds[name].type, dialect)) for name in names],
        positional=compiler.positional,
        columns=[str(column.key) for column in columns],
        readers=[(position, reader) for position, reader in readers if reader],
        tables=None if isinstance(clause, Delete) else _tables_in(clause),
    )


def _tables_in(clause: ClauseElement) -> frozenset[str]:
    found = find_tables(clause, check_columns=True, include_crud=True)
    return frozenset(table.name for table in found if isinstance(table, Table))


def _writer(kind: TypeEngine[Any], dialect: Dialect) -> Converter | None:
    if isinstance(kind, JSON):
        return kind.dialect_impl(dialect).bind_processor(dialect)
    is_text = isinstance(getattr(kind, "impl", kind), String)
    return without_nul if is_text and dialect.name == "postgresql" else None


def without_nul(text: str | None) -> str | None:
    """PostgreSQL's text cannot hold one."""
    return text and text.replace("\0", " ")


def _reader(kind: TypeEngine[Any], dialect: Dialect) -> Converter | None:
    """The drivers return every other type as it is wanted."""
    return (
        kind.dialect_impl(dialect).result_processor(dialect, None)
        if isinstance(kind, JSON | Boolean)
        else None
    )
