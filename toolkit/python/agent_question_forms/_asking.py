"""`ask` and its async twin."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from typing import Any, overload

from . import _native
from ._calls import call
from ._command import Command, Folder
from ._model import Invalid, Model, Reason, is_model
from ._types import Answers, ModelT

_OnLink = Callable[[str], object] | None


def _ask(command: Command, form: object, title: str | None) -> Any:
    with command.process:
        try:
            if not is_model(form):
                return command.ask({**call(_native.decode, form), **({"title": title} if title else {})})
            model = Model(form)
            reasons: list[Reason] = []
            while True:
                answers = command.ask(model.define(title=title, reasons=reasons)["definition"])
                try:
                    return model.validate(answers)
                except Invalid as invalid:
                    reasons = invalid.reasons
        finally:
            command.end()


@overload
def ask(
    form: type[ModelT] | ModelT,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> ModelT: ...
@overload
def ask(
    form: Mapping[str, Any] | str,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> Answers: ...
def ask(
    form: object,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> Any:
    """Put a form to the person and wait, on this machine or through the relay in AQF_SERVER.

    A Pydantic class gives an instance. So does an instance, which the person corrects. Where the model refuses a value,
    the person is asked again. `timeout` is in seconds, for all rounds together. `on_link` gets each round's link, and
    then no browser is opened. `files` is the folder for the person's files, by default a new temporary one. Raises
    Declined, TimedOut, AskFailed or FormError.
    """
    if inspect.iscoroutinefunction(on_link):
        raise TypeError("An async on_link needs ask_async.")
    return _ask(Command(timeout, on_link, files), form, title)


@overload
async def ask_async(
    form: type[ModelT] | ModelT,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> ModelT: ...
@overload
async def ask_async(
    form: Mapping[str, Any] | str,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> Answers: ...
async def ask_async(
    form: object,
    *,
    timeout: float | None = None,
    title: str | None = None,
    on_link: _OnLink = None,
    files: Folder = None,
) -> Any:
    """As `ask`. Cancelling the task closes the form. `on_link` runs in the event loop, and may be async."""
    loop = asyncio.get_running_loop()

    async def tell(link: str) -> None:
        told = on_link(link) if on_link else None
        if isinstance(told, Awaitable):
            await told

    def tell_from_thread(link: str) -> None:
        asyncio.run_coroutine_threadsafe(tell(link), loop).result()

    command = Command(timeout, on_link and tell_from_thread, files)
    outcome: Future[Any] = Future()
    outcome.set_running_or_notify_cancel()

    def wait() -> None:
        try:
            outcome.set_result(_ask(command, form, title))
        except BaseException as error:
            outcome.set_exception(error)

    # The loop's own pool has only a few threads, and a person may take hours.
    threading.Thread(target=wait, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        command.end()
