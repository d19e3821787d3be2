"""One run of `aqf ask`, which keeps its form open for as long as we keep its stdin open."""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from importlib import metadata
from typing import IO, cast

from ._calls import as_text
from ._errors import AskFailed, Declined, TimedOut
from ._types import Answers

_DECLINED, _TIMED_OUT = 3, 4
_LINK = re.compile(r"Waiting for answers at (\S+)")
# This line holds the handle, which is of no use here and would only end up in logs.
_ABOUT_HANDLE = "If this command is stopped"


def _bundled_command() -> str:
    """The command of this very package, wherever pip has put it. It need not be on the PATH."""
    for file in metadata.files("agent-question-forms") or []:
        if file.name in ("aqf", "aqf.exe"):
            return str(file.locate())
    raise AskFailed("The aqf command is missing from this package. Install agent-question-forms again.")


class Command:
    """Runs forms one after another. `cancel` may be called from any thread, and closes the open one."""

    def __init__(self, on_link: Callable[[str], object] | None) -> None:
        self._on_link = on_link
        self._lock = threading.Lock()
        self._is_cancelled = False
        self._stdin: IO[bytes] | None = None

    def cancel(self) -> None:
        with self._lock, contextlib.suppress(OSError):
            self._is_cancelled = True
            if self._stdin:
                self._stdin.close()

    def _hand_over(self, stdin: IO[bytes], definition: object) -> None:
        # A command that has ended already says why on stderr.
        with self._lock, contextlib.suppress(OSError):
            self._stdin = stdin
            stdin.write(f"{as_text(definition)}\n".encode())
            stdin.flush()
            if self._is_cancelled:
                stdin.close()

    def _follow(self, stderr: IO[bytes]) -> list[str]:
        """Pass on the link and any warnings. Give all that the command has said."""
        lines = []
        for raw in stderr:
            line = raw.decode(errors="replace").rstrip()
            if self._on_link and (found := _LINK.fullmatch(line)):
                self._on_link(found[1])
            elif not line.startswith(_ABOUT_HANDLE):
                lines.append(line)
                print(line, file=sys.stderr, flush=True)
        return lines

    def ask(self, definition: object, timeout: float | None) -> Answers:
        arguments = [_bundled_command(), "ask", "-", "--until-stdin-ends"]
        arguments += ["--no-open"] if self._on_link else []
        arguments += [] if timeout is None else ["--timeout", str(max(timeout, 0))]
        # Its stdout is a file, since a pipe could fill up while we read stderr.
        # In a session of its own, the command outlives Ctrl-C to close its form.
        with (
            tempfile.TemporaryFile() as stdout,
            subprocess.Popen(
                arguments,
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=subprocess.PIPE,
                start_new_session=os.name == "posix",
            ) as process,
        ):
            assert process.stdin and process.stderr
            self._hand_over(process.stdin, definition)
            said = self._follow(process.stderr)
            status = process.wait()
            stdout.seek(0)
            printed = stdout.read()
        if status == _TIMED_OUT:
            raise TimedOut("No answers came in time.")
        if status not in (0, _DECLINED):
            raise AskFailed("\n".join(said) or f"aqf ended with status {status}.")
        answers = cast(Answers, json.loads(printed))
        if status == _DECLINED:
            raise Declined(answers)
        return answers
