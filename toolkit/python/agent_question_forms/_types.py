"""The plain objects that the functions return."""

from typing import Any, Literal, Protocol, TypedDict, TypeVar


class PydanticModel(Protocol):
    """Stands for `pydantic.BaseModel`, which this package does not need."""

    def model_dump_json(self) -> str: ...


ModelT = TypeVar("ModelT", bound=PydanticModel)


class Problem(TypedDict):
    """A broken rule. `pointer` is a JSON Pointer to the place, and `message` says how to mend it."""

    code: str
    pointer: str
    message: str


class Report(TypedDict):
    """The form is valid if there are no problems."""

    problems: list[Problem]
    warnings: list[Problem]


class _EveryEdit(TypedDict):
    line: int
    was: str


class Edit(_EveryEdit, total=False):
    """A mark on the passage that starts at `line`. `now` is empty for a strike, and absent for a comment alone."""

    now: str
    comment: str


class _EveryFile(TypedDict):
    name: str
    type: str
    size: int


class SentFile(_EveryFile, total=False):
    """A file from the person. `name` is their text. `path` is where `ask` has saved it."""

    path: str


class _EveryAnswer(TypedDict):
    id: str
    label: str
    value: str | list[str] | bool | None


class Answer(_EveryAnswer, total=False):
    """An empty, hidden, defaulted or unchanged answer is not consent.

    `was` and `wasOther` hold a prefill that was changed. `removed` lists the numbers of a table's removed entries.
    `attach` says that the person will attach the files in the chat.
    """

    other: str
    note: str
    defaulted: bool
    hidden: bool
    unchanged: bool
    was: str | list[str] | bool | None
    wasOther: str
    removed: list[int]
    edits: list[Edit]
    files: list[SentFile]
    attach: bool


class _EveryAnswers(TypedDict):
    formId: str
    title: str
    answers: list[Answer]


class Answers(_EveryAnswers, total=False):
    """What the person entered, checked against the form."""

    status: Literal["declined"]
    changes: int
    comment: str
    timeZone: str
    ignored: list[str]


class Tool(TypedDict):
    """A tool for any agent framework. Its input is a form."""

    name: str
    description: str
    input_schema: dict[str, Any]
