"""Hands a Pydantic model's schema to the Rust library, and its result to the model's own validation.

Pydantic is imported only once a caller has given one of its models.
"""

import json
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


def _integer(digits: str) -> int | str:
    """An integer of over 64 bits would lose digits in Rust, so it travels as a string."""
    return int(digits) if -(2**63) <= int(digits) < 2**64 else digits


def _fields_of(instance: Any) -> Any:
    text = instance.model_dump_json(by_alias=False, round_trip=True, warnings=False)
    return json.loads(text, parse_int=_integer)


class Model:
    """A Pydantic class, with the values that the person is to correct. Fields go by their names, never by aliases."""

    def __init__(self, given: Any) -> None:
        is_class = isinstance(given, type)
        self._class = given if is_class else type(given)
        self._source = {"schema": _schema_of(self._class), "prefill": None if is_class else _fields_of(given)}

    def define(self, **draft: object) -> Any:
        """Give the form as `definition`, and its `warnings`. `draft` may have `id`, `title` and `reasons`."""
        return call(_native.define, self._source, draft)

    def validate(self, answers: Answers) -> Any:
        """Give the instance, or raise Invalid. The next form is then prefilled with these answers."""
        from pydantic import ValidationError

        given = self._source["prefill"] = call(_native.instance, self._source, answers)
        try:
            return self._class.model_validate_json(json.dumps(given), by_alias=False, by_name=True)
        except ValidationError as error:
            reasons: list[Reason] = [
                {"path": list(one["loc"]), "message": one["msg"].removeprefix("Value error, ")}
                for one in error.errors()
            ]
            raise Invalid(reasons) from error
