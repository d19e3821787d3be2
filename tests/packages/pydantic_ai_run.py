"""Runs the manual's example with a scripted model, which mends its form when it is told to."""

from example import agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel


def scripted(messages, info):
    told = messages[-1].parts[-1].content
    is_warned = "requird" in str(told)
    if isinstance(told, dict) and not is_warned:
        return ModelResponse(parts=[TextPart(told["link"])])
    kind = "text" if is_warned or "/questions/0/type" in told else "slider"
    question = {"id": "q0", "label": "Q0", "type": kind, "required" if is_warned else "requird": True}
    return ModelResponse(parts=[ToolCallPart(info.function_tools[0].name, {"title": "T", "questions": [question]})])


print(agent.run_sync("Ask me.", model=FunctionModel(scripted)).output)
