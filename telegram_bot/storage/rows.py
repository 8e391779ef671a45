"""The base of all tables."""

from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import ConfigDict
from sqlmodel import SQLModel


class Row(SQLModel):
    """Plain attributes. `Store` finds changes by itself, so the ORM's costly bookkeeping is left out."""

    if not TYPE_CHECKING:
        model_config = ConfigDict(defer_build=True)

        def __init__(self, **given: Any) -> None:
            defaults, factories = _defaults(type(self))
            if unknown := given.keys() - type(self).__pydantic_fields__.keys():
                raise TypeError(f"{type(self).__name__} has no column {unknown.pop()}")
            self.__dict__.update(defaults, **{name: make() for name, make in factories.items()} | given)

        def __setattr__(self, name: str, value: Any) -> None:
            if name not in type(self).__pydantic_fields__ and not name.startswith("_"):
                raise AttributeError(f"{type(self).__name__} has no column {name}")
            self.__dict__[name] = value


@cache
def _defaults(model: type[Row]) -> tuple[dict[str, Any], dict[str, Any]]:
    optional = {name: field for name, field in model.model_fields.items() if not field.is_required()}
    return (
        {name: field.default for name, field in optional.items() if field.default_factory is None},
        {name: field.default_factory for name, field in optional.items() if field.default_factory},
    )
