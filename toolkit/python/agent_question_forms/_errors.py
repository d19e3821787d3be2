"""The ways in which a call can end without answers."""

from ._types import Answers, Problem


class FormError(ValueError):
    """A form, link or answers that cannot be used. The message lists the problems, worded for a model to mend."""

    def __init__(self, message: str, problems: list[Problem]) -> None:
        super().__init__(message, problems)
        self.problems = problems

    def __str__(self) -> str:
        return str(self.args[0])


class Declined(Exception):
    """The person refused to answer. `answers` is their refusal, with any reason as its `comment`."""

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers)
        self.answers = answers

    def __str__(self) -> str:
        reason = self.answers.get("comment")
        return f"The person declined: {reason}" if reason else "The person declined."


class TimedOut(TimeoutError):
    """No answers came in time, and the form was closed."""


class AskFailed(RuntimeError):
    """The form could not be put to the person, as when the relay cannot be reached."""
