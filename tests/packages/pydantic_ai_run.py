"""Runs the manual's example with a scripted model, which mends its form when it is told to."""

from example import agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel


def scripted(messages, info):
    last = messages[-1].parts[-1]
    if last.content.startswith("https://"):
        return ModelResponse(parts=[TextPart(last.content)])
    was_told = "/questions/0/type" in last.content
    question = {"id": "q0", "label": "Q0", "type": "text" if was_told else "slider"}
    return ModelResponse(parts=[ToolCallPart(info.function_tools[0].name, {"title": "T", "questions": [question]})])


print(agent.run_sync("Ask me.", model=FunctionModel(scripted)).output)
