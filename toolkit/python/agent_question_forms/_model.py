"""Hands a Pydantic model's schema to the Rust library, and its result to the model's own validation.

Pydantic is imported only once a caller has given one of its models.
"""

import dataclasses
import json
from collections.abc import Mapping
from enum import Enum
from typing import Any, TypedDict

from . import _native
from ._calls import call
from ._errors import FormError
from ._types import Answers, Problem


class Reason(TypedDict):
    path: list[int | str]
    message: str


class Invalid(FormError):
    """The model has refused what the person gave."""

    def __init__(self, reasons: list[Reason]) -> None:
        problems: list[Problem] = [
            {
                "code": "invalid",
                "pointer": "".join(f"/{_escaped(step)}" for step in one["path"]),
                "message": one["message"],
            }
            for one in reasons
        ]
        super().__init__("\n".join(f"{one['pointer']}: {one['message']}" for one in problems), problems)
        self.reasons = reasons


def _escaped(step: int | str) -> str:
    return str(step).replace("~", "~0").replace("/", "~1")


def is_model(given: object) -> bool:
    return hasattr(given, "model_json_schema")


def _schema_of(model: Any) -> Any:
    from pydantic.json_schema import GenerateJsonSchema

    class MarkingDecimals(GenerateJsonSchema):
        def decimal_schema(self, schema: Any) -> dict[str, Any]:
            return {**super().decimal_schema(schema), "format": "decimal"}

    return model.model_json_schema(by_alias=False, schema_generator=MarkingDecimals)


def _as_input(value: Any) -> Any:
    """The value as JSON that would validate to it. A dump will not do: it runs serializers, and leaves fields out."""
    from pydantic import BaseModel, RootModel, TypeAdapter

    if isinstance(value, RootModel):
        return _as_input(value.root)
    if isinstance(value, BaseModel):
        return _as_input(dict(value))
    if dataclasses.is_dataclass(value):
        return {field.name: _as_input(getattr(value, field.name)) for field in dataclasses.fields(value) if field.init}
    if isinstance(value, Mapping):
        return {_as_input(key): _as_input(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_as_input(item) for item in value]
    if isinstance(value, Enum):
        return _as_input(value.value)
    if hasattr(value, "get_secret_value"):
        # A form refuses a secret field. One that is left out of the schema must not come back as asterisks.
        return _as_input(value.get_secret_value())
    if isinstance(value, int) and not -(2**63) <= value < 2**64:
        # It would lose digits in Rust.
        return str(value)
    if value is None or isinstance(value, str | int | float):
        return value
    return TypeAdapter(type(value)).dump_python(value, mode="json")


class Model:
    """A Pydantic class, with the values that the person is to correct. Fields go by their names, never by aliases."""

    def __init__(self, given: Any) -> None:
        is_class = isinstance(given, type)
        self._class = given if is_class else type(given)
        self._source = {"schema": _schema_of(self._class), "prefill": None if is_class else _as_input(given)}

    def define(self, **draft: object) -> Any:
        """Give the form as `definition`, and its `warnings`. `draft` may have `id`, `title` and `reasons`."""
        return call(_native.define, self._source, draft)

    def validate(self, answers: Answers) -> Any:
        """Give the instance, or raise Invalid. The next form is then prefilled with these answers."""
        from pydantic import ValidationError

        given = call(_native.instance, self._source, answers)
        self._source["prefill"] = given["value"]
        reasons: list[Reason] = given["reasons"]
        try:
            instance = self._class.model_validate_json(json.dumps(given["value"]), by_alias=False, by_name=True)
        except ValidationError as error:
            known = [reason["path"] for reason in reasons]
            reasons += [
                {"path": list(one["loc"]), "message": one["msg"].removeprefix("Value error, ")}
                for one in error.errors()
                if list(one["loc"]) not in known
            ]
        if reasons:
            raise Invalid(reasons)
        return instance
