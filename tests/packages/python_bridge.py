"""Answers a list of calls, so that one suite tests both packages."""

import json
import sys

import agent_question_forms as package


def outcome(name, *arguments):
    try:
        return {"value": getattr(package, name)(*arguments)}
    except package.FormError as error:
        return {"problems": error.problems, "message": str(error)}


json.dump([outcome(*call) for call in json.load(sys.stdin)], sys.stdout)
