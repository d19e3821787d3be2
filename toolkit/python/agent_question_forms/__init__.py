"""Ask a person typed questions, and get checked answers back.

A form can be a dict, a JSON string or a link. `ask`, `link` and `check` also take a Pydantic class or instance.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal, cast, overload

from . import _native
from ._asking import ask, ask_async
from ._calls import call
from ._errors import AskFailed, Declined, FormError, TimedOut
from ._model import Model, is_model
from ._types import Answer, Answers, Edit, ModelT, Problem, PydanticModel, Report, SentFile, Tool

__all__ = [
    "Answer",
    "Answers",
    "AskFailed",
    "Declined",
    "Edit",
    "FormError",
    "Problem",
    "Report",
    "SentFile",
    "TimedOut",
    "Tool",
    "ask",
    "ask_async",
    "check",
    "decode",
    "link",
    "read",
    "tool",
]

_Given = Mapping[str, Any] | str
_Form = _Given | PydanticModel | type[PydanticModel]


def check(form: _Form) -> Report:
    """List every problem and warning. A bad form raises nothing here."""
    if not is_model(form):
        return cast(Report, call(_native.check, form))
    try:
        return {"problems": [], "warnings": Model(form).define()["warnings"]}
    except FormError as error:
        return {"problems": error.problems, "warnings": []}


def link(
    form: _Form,
    base: str,
    format: Literal["packed", "plain", "json"] = "packed",
    *,
    id: str | None = None,
    title: str | None = None,
) -> str:
    """Make the form's link to the site at `base`, or raise FormError. With an `id`, the link is the same each time."""
    own = {key: str(value) for key, value in {"id": id, "title": title}.items() if value is not None}
    if is_model(form):
        form = Model(form).define(**own)["definition"]
    elif own:
        form = {**call(_native.decode, form), **own}
    return cast(str, call(_native.link, form, base, format))


def decode(link: _Given) -> dict[str, Any]:
    """Give the definition in its standard spelling, or raise FormError."""
    return cast(dict[str, Any], call(_native.decode, link))


@overload
def read(text: _Given, form: _Given) -> Answers: ...
@overload
def read(text: _Given, form: _Given, *, into: type[ModelT] | ModelT) -> ModelT: ...
def read(text: _Given, form: _Given, *, into: object = None) -> Any:
    """Find the answers in the person's message and check them against the form, or raise FormError.

    With `into`, give an instance of that Pydantic model, or raise Declined. It is the class or the instance from which
    the link in `form` was made.
    """
    if is_model(form):
        raise TypeError("Give the link as form, and the model as into.")
    answers: Answers = call(_native.read, text, form)
    if into is None:
        return answers
    if not is_model(into):
        raise TypeError("into must be a Pydantic class or instance.")
    if "status" in answers:
        raise Declined(answers)
    return Model(into).validate(answers)


def _load_tool() -> Tool:
    given = json.loads(_native.TOOL)
    return {"name": given["name"], "description": given["description"], "input_schema": given["inputSchema"]}


tool: Tool = _load_tool()
