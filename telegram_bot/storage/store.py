"""One transaction's rows. Assign to a row's field, and it is saved.

It stands in for SQLModel's session, which costs about ten times as much for each statement.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    Table,
    UniqueConstraint,
    bindparam,
    delete,
    insert,
    inspect,
    select,
    update,
)
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.orm import Mapper
from sqlmodel import SQLModel

from telegram_bot.storage.backend import Backend, DatabaseDownError
from telegram_bot.storage.statements import Statement

T = TypeVar("T")
RowT = TypeVar("RowT", bound=SQLModel)
Values = dict[str, Any]
Identity = tuple[type[SQLModel], tuple[Any, ...]]


class Store:
    """Keyword arguments are columns that must be equal, or a statement's parameters."""

    def __init__(self, cursor: DBAPICursor, backend: Backend) -> None:
        self._cursor, self._backend, self.dialect = cursor, backend, backend.engine.dialect
        self._has_lastrowid = self.dialect.name == "sqlite"
        self._outage: DatabaseDownError | None = None
        # Each row that has been read, and its values as the database has them.
        self._rows: dict[Identity, tuple[Any, Values]] = {}
        self._changed_in_bulk: set[type[SQLModel]] = set()
        self.added: list[SQLModel] = []

    def get(self, model: type[RowT], *key: Any) -> RowT | None:
        if (model, key) in self._rows and model not in self._changed_in_bulk:
            row: RowT = self._rows[model, key][0]
            return row
        return self.first(model, **dict(zip(_key_names(model), key, strict=True)))

    def one(self, model: type[RowT], *key: Any) -> RowT:
        row = self.get(model, *key)
        if row is None:
            raise LookupError(f"no {model.__name__} {key}")
        return row

    def find(self, model: type[RowT], /, **equal: Any) -> list[RowT]:
        """In the order of their keys."""
        return self.rows(_select(model, _filter(equal), None), **equal)

    def first(self, model: type[RowT], /, **equal: Any) -> RowT | None:
        return next(iter(self.rows(_select(model, _filter(equal), 1), **equal)), None)

    def rows(self, statement: Statement[RowT], /, **given: Any) -> list[RowT]:
        assert statement.model
        columns = statement.compiled(self.dialect).columns
        return [
            self._track(statement.model, dict(zip(columns, each, strict=True)))
            for each in self.values(statement, **given)
        ]

    def values(self, statement: Statement[Any], /, **given: Any) -> list[list[Any]]:
        self.run(statement, **given)
        return list(map(statement.compiled(self.dialect).read, map(tuple, self._cursor.fetchall())))

    def column(self, statement: Statement[T], /, **given: Any) -> list[T]:
        return [values[0] for values in self.values(statement, **given)]

    def run(self, statement: Statement[Any], /, **given: Any) -> int:
        """Returns how many rows it changed. Rows that were read before do not notice."""
        self.flush(statement.compiled(self.dialect).tables)
        self._execute(statement, given)
        return self._cursor.rowcount

    def add(self, row: RowT) -> RowT:
        """A row with no id gets one."""
        model, values = type(row), _values(row)
        counted = values.get("id", 0) is None
        self.run(_insert(model, counted, self._has_lastrowid), **values)
        if counted:
            new_id = self._cursor.lastrowid if self._has_lastrowid else self._cursor.fetchall()[0][0]
            values["id"] = row.__dict__["id"] = new_id
        self._rows[_identity(model, values)] = row, values
        self.added.append(row)
        return row

    def delete(self, row: SQLModel) -> None:
        model, key = identity = _identity(type(row), row.__dict__)
        self._rows.pop(identity, None)
        equal = dict(zip(_key_names(model), key, strict=True))
        self.run(_delete(model, _filter(equal)), **equal)

    def delete_all(self, model: type[SQLModel], /, **equal: Any) -> None:
        self.run(_delete(model, _filter(equal)), **equal)
        self._changed_in_bulk.add(model)

    def update_all(self, model: type[SQLModel], changes: Values, /, **equal: Any) -> None:
        self.flush()
        self._update(model, changes, equal)
        self._changed_in_bulk.add(model)

    def is_outage(self, error: Exception) -> bool:
        """The database is at fault, and not what was asked of it."""
        return isinstance(error, DatabaseDownError) or self._backend.is_outage(error)

    def living_copies(self) -> set[int]:
        return self._backend.living(self._cursor)

    def execute(self, sql: str, *parameters: Any) -> None:
        """An outage may have ended the transaction, so nothing runs after one, even if it was caught."""
        if self._outage:
            raise self._outage
        try:
            self._cursor.execute(sql, *parameters)
        except Exception as error:
            if not self._backend.is_outage(error):
                raise
            self._outage = DatabaseDownError(str(error))
            raise self._outage from None

    def seen(self, model: type[RowT]) -> list[RowT]:
        return [row for (kind, _), (row, _) in self._rows.items() if kind is model]

    def flush(self, tables: frozenset[str] | None = None) -> None:
        """As late as can be, so that a game's long row is written once and not for each of its columns."""
        unsaved = []
        for (model, key), (row, saved) in self._rows.items():
            if tables is None or table_of(model).name in tables:
                now = row.__dict__
                if changes := {name: now[name] for name, value in saved.items() if now[name] is not value}:
                    unsaved.append((model, key, changes, saved))
        # A row that gives up a unique place goes before the one that takes it.
        unsaved.sort(
            key=lambda each: all(each[2].get(name, 0) is not None for name in _unique_names(each[0]))
        )
        for model, key, changes, saved in unsaved:
            self._update(model, changes, dict(zip(_key_names(model), key, strict=True)))
            saved.update(changes)

    def forget(self) -> None:
        """Saves the rows and stops following them, which keeps a long transaction quick."""
        self.flush()
        self._rows.clear()

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """If its block raises, the database and the rows read before are as they were."""
        self.flush()
        before = {identity: (row, dict(saved)) for identity, (row, saved) in self._rows.items()}
        added = len(self.added)
        self.execute("SAVEPOINT step")
        try:
            yield
            self.flush()
        except Exception:
            self.execute("ROLLBACK TO SAVEPOINT step")
            self.execute("RELEASE SAVEPOINT step")
            self._rows, self.added = before, self.added[:added]
            for row, saved in before.values():
                row.__dict__.update(saved)
            raise
        self.execute("RELEASE SAVEPOINT step")

    def _track(self, model: type[RowT], values: Values) -> RowT:
        identity = _identity(model, values)
        row: RowT = (
            self._rows[identity][0] if identity in self._rows else _mapper(model).class_manager.new_instance()
        )
        row.__dict__.update(values)
        self._rows[identity] = row, values
        return row

    def _update(self, model: type[SQLModel], changes: Values, equal: Values) -> None:
        given = {f"new_{name}": value for name, value in changes.items()}
        given |= {f"old_{name}": value for name, value in equal.items()}
        self._execute(_update(model, tuple(changes), _filter(equal)), given)

    def _execute(self, statement: Statement[Any], given: Values) -> None:
        compiled = statement.compiled(self.dialect)
        self.execute(compiled.sql, compiled.bind(given))


# Column names, and for each whether it must be NULL.
Filter = tuple[tuple[str, bool], ...]


def _filter(equal: Values) -> Filter:
    return tuple([(name, value is None) for name, value in equal.items()])


def _where(model: type[SQLModel], wanted: Filter, prefix: str = "") -> list[ColumnElement[bool]]:
    columns = table_of(model).c
    return [
        columns[name].is_(None) if null else columns[name] == bindparam(prefix + name)
        for name, null in wanted
    ]


@cache
def _select(model: type[RowT], wanted: Filter, limit: int | None) -> Statement[RowT]:
    table = table_of(model)
    return Statement(
        select(table).where(*_where(model, wanted)).order_by(*table.primary_key).limit(limit), model
    )


@cache
def _insert(model: type[SQLModel], counted: bool, has_lastrowid: bool) -> Statement[Any]:
    table = table_of(model)
    clause = insert(table).values(
        {name: bindparam(name) for name in _names(model) if name != "id" or not counted}
    )
    return Statement(clause.returning(table.c.id) if counted and not has_lastrowid else clause)


@cache
def _update(model: type[SQLModel], changed: tuple[str, ...], wanted: Filter) -> Statement[Any]:
    values: Values = {name: bindparam(f"new_{name}") for name in changed}
    return Statement(update(table_of(model)).where(*_where(model, wanted, "old_")).values(values))


@cache
def _delete(model: type[SQLModel], wanted: Filter) -> Statement[Any]:
    return Statement(delete(table_of(model)).where(*_where(model, wanted)))


@cache
def _mapper(model: type[SQLModel]) -> Mapper[Any]:
    mapper: Mapper[Any] = inspect(model, raiseerr=True)
    mapper.registry.configure()
    return mapper


@cache
def table_of(model: type[SQLModel]) -> Table:
    table = _mapper(model).local_table
    assert isinstance(table, Table)
    return table


@cache
def _names(model: type[SQLModel]) -> tuple[str, ...]:
    return tuple(table_of(model).columns.keys())


@cache
def _key_names(model: type[SQLModel]) -> tuple[str, ...]:
    return tuple(column.name for column in table_of(model).primary_key)


@cache
def _unique_names(model: type[SQLModel]) -> tuple[str, ...]:
    unique = [each for each in table_of(model).constraints if isinstance(each, UniqueConstraint)]
    return tuple(column.name for each in unique for column in each.columns)


def _values(row: SQLModel) -> Values:
    return {name: row.__dict__[name] for name in _names(type(row))}


def _identity(model: type[SQLModel], values: Values) -> Identity:
    return model, tuple([values[name] for name in _key_names(model)])
