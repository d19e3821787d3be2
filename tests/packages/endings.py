"""Asks once, and prints how that ended. A line on stdin cancels it, and an argument is its time-out."""

import asyncio
import sys

from agent_question_forms import AskFailed, Declined, TimedOut, ask_async

FORM = {"id": "f", "title": "T", "questions": [{"id": "ok", "type": "yesno", "label": "OK?"}]}


async def tell(link):
    print(link, flush=True)


async def main():
    timeout = float(sys.argv[1]) if sys.argv[1:] else None
    asking = asyncio.create_task(ask_async(FORM, timeout=timeout, on_link=tell))
    asyncio.get_running_loop().add_reader(sys.stdin, asking.cancel)
    try:
        print("answered", str((await asking)["answers"][0]["value"]).lower())
    except Declined as refusal:
        print("Declined", refusal.answers["comment"])
    except TimedOut:
        print("TimedOut")
    except AskFailed as error:
        print("AskFailed", error)
    except asyncio.CancelledError:
        print("cancelled")


asyncio.run(main())
