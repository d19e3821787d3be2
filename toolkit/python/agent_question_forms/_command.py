"""One run of `aqf rounds`, which keeps its form open for as long as we keep its stdin open."""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from importlib import metadata
from typing import cast

from ._calls import as_text
from ._errors import AskFailed, Declined, TimedOut
from ._types import Answers

_TIMED_OUT = 4

Folder = str | os.PathLike[str] | None


def _bundled_command() -> str:
    """The command of this very package, wherever pip has put it. It need not be on the PATH."""
    for file in metadata.files("agent-question-forms") or []:
        if file.name in ("aqf", "aqf.exe"):
            return str(file.locate())
    raise AskFailed("The aqf command is missing from this package. Install agent-question-forms again.")


def _print_link(link: str) -> None:
    print(f"Waiting for answers at {link}", file=sys.stderr, flush=True)


class Command:
    """Puts forms to one person, one after another. `end` may be called from any thread."""

    def __init__(self, timeout: float | None, on_link: Callable[[str], object] | None, files: Folder) -> None:
        arguments = [_bundled_command(), "rounds"]
        arguments += ["--no-open"] if on_link else []
        arguments += [] if timeout is None else ["--timeout", str(max(float(timeout), 0))]
        arguments += [] if files is None else [f"--files={os.fspath(files)}"]
        self._on_link = on_link or _print_link
        self._lock = threading.Lock()
        # In a session of its own, the command outlives Ctrl-C to close its form.
        self.process = subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=os.name == "posix"
        )

    def end(self) -> None:
        """Close the open form, or let the page thank the person for the last answers."""
        assert self.process.stdin
        with self._lock, contextlib.suppress(OSError):
            self.process.stdin.close()

    def ask(self, definition: object) -> Answers:
        assert self.process.stdin and self.process.stdout
        # If the command has ended, or was told to, what follows finds out.
        with self._lock, contextlib.suppress(OSError, ValueError):
            self.process.stdin.write(f"{as_text(definition)}\n".encode())
            self.process.stdin.flush()
        for message in map(json.loads, self.process.stdout):
            if "link" in message:
                self._on_link(message["link"])
            elif "error" in message:
                raise AskFailed(message["error"])
            elif "status" in message["answers"]:
                raise Declined(message["answers"])
            else:
                return cast(Answers, message["answers"])
        if self.process.wait() == _TIMED_OUT:
            raise TimedOut("No answers came in time.")
        raise AskFailed(f"aqf ended with status {self.process.returncode}, and has said why on stderr.")
