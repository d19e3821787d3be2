"""Calls into the Rust library, which takes text and gives JSON."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from ._errors import FormError


def as_text(given: object) -> str:
    if not isinstance(given, str | Mapping | list | None):
        raise TypeError(f"Give a dict, a string, or where a form goes a Pydantic model, not {type(given).__name__}.")
    if not isinstance(given, str):
        plain = dict(given) if isinstance(given, Mapping) else given
        given = json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
    # Half an emoji cannot cross into Rust. As an escape it is harmless in prose, and a clear problem inside JSON.
    return given.encode("utf-8", "backslashreplace").decode()


def call(function: Callable[..., str], *given: object) -> Any:
    reply = json.loads(function(*map(as_text, given)))
    if "problems" in reply:
        raise FormError(reply["message"], reply["problems"])
    return reply["value"]
