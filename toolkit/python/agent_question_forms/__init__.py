"""Ask a person typed questions with one link, and check the answers.

Wherever a form goes, give its definition, that as JSON text, or a link.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal, cast

from . import _native
from ._types import Answer, Answers, Edit, Problem, Report, Tool

__all__ = [
    "Answer",
    "Answers",
    "Edit",
    "FormError",
    "Problem",
    "Report",
    "Tool",
    "check",
    "decode",
    "link",
    "read",
    "tool",
]

_Given = Mapping[str, Any] | str


class FormError(ValueError):
    """A form, link or answers that cannot be used. The message lists the problems, worded for a model to mend."""

    def __init__(self, message: str, problems: list[Problem]) -> None:
        super().__init__(message, problems)
        self.problems = problems

    def __str__(self) -> str:
        return str(self.args[0])


def _as_text(given: _Given) -> str:
    if not isinstance(given, str):
        plain = dict(given) if isinstance(given, Mapping) else given
        given = json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
    # Half an emoji cannot cross into Rust. As an escape it is harmless in prose, and a clear problem inside JSON.
    return given.encode("utf-8", "backslashreplace").decode()


def _value_of(reply_json: str) -> object:
    reply = json.loads(reply_json)
    if "problems" in reply:
        raise FormError(reply["message"], reply["problems"])
    return reply["value"]


def check(form: _Given) -> Report:
    """List every problem and warning. A bad form raises nothing here."""
    return cast(Report, _value_of(_native.check(_as_text(form))))


def link(form: _Given, base: str, format: Literal["packed", "plain", "json"] = "packed") -> str:
    """Make the form's link to the site at `base`, or raise FormError."""
    return cast(str, _value_of(_native.link(_as_text(form), _as_text(base), _as_text(format))))


def decode(link: _Given) -> dict[str, Any]:
    """Give the definition in its standard spelling, or raise FormError."""
    return cast(dict[str, Any], _value_of(_native.decode(_as_text(link))))


def read(text: _Given, form: _Given) -> Answers:
    """Find the answers in the person's message and check them against the form, or raise FormError."""
    return cast(Answers, _value_of(_native.read(_as_text(text), _as_text(form))))


def _load_tool() -> Tool:
    given = json.loads(_native.TOOL)
    return {"name": given["name"], "description": given["description"], "input_schema": given["inputSchema"]}


tool: Tool = _load_tool()
