"""The plain objects that the functions return."""

from typing import Any, Literal, TypedDict


class Problem(TypedDict):
    """A broken rule. `pointer` is a JSON Pointer to the place, and `message` says how to mend it."""

    code: str
    pointer: str
    message: str


class Report(TypedDict):
    """The form is valid if there are no problems."""

    problems: list[Problem]
    warnings: list[Problem]


class _EveryAnswer(TypedDict):
    id: str
    label: str
    value: str | list[str] | bool | None


class Answer(_EveryAnswer, total=False):
    """An empty, hidden or defaulted answer is not consent."""

    other: str
    note: str
    defaulted: bool
    hidden: bool


class _EveryAnswers(TypedDict):
    formId: str
    title: str
    answers: list[Answer]


class Answers(_EveryAnswers, total=False):
    """What the person entered, checked against the form."""

    status: Literal["declined"]
    comment: str
    timeZone: str
    ignored: list[str]


class Tool(TypedDict):
    """A tool for any agent framework. Its input is a form."""

    name: str
    description: str
    input_schema: dict[str, Any]
