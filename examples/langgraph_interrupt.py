"""A LangGraph node that pauses with a link, and resumes with a model. Run it with: python langgraph_interrupt.py"""

import os
import uuid
from typing import TypedDict

from agent_question_forms import FormError, link, read
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel, Field

SITE = os.environ.get("AQF_BASE_URL", "http://127.0.0.1:8787")


class Booking(BaseModel):
    city: str
    nights: int = Field(ge=1)


class State(TypedDict):
    summary: str


def ask_person(state: State, config: RunnableConfig) -> State:
    # LangGraph runs the node again from its top when it resumes. With an id, the link is the same each time.
    url = link(Booking, base=SITE, id=config["configurable"]["thread_id"])
    request = f"Open {url} and paste your answers:"
    while True:
        # Earlier replies are replayed in order, so each bad one leads to the next interrupt.
        reply = interrupt(request)
        try:
            booking = read(reply, form=url, into=Booking)
        except FormError as error:
            request = f"{error} Open {url} and paste your answers again:"
        else:
            return {"summary": f"{booking.nights} nights in {booking.city}"}


graph = StateGraph(State).add_node(ask_person).add_edge(START, "ask_person").compile(checkpointer=InMemorySaver())

if __name__ == "__main__":
    config: RunnableConfig = {"configurable": {"thread_id": str(uuid.uuid4())}}
    result = graph.invoke({"summary": ""}, config)
    while "__interrupt__" in result:
        print(result["__interrupt__"][0].value, flush=True)
        result = graph.invoke(Command(resume=input()), config)
    print(result["summary"])
