"""Stands for your own agents: a lead that hands work to a researcher. It needs only the standard library."""

import json
import os
import urllib.request
from collections.abc import Callable
from typing import Any

MAX_STEPS = 10
SILENCE_SECONDS = 600
PARAMETERS = {"type": "object", "properties": {"task": {"type": "string"}}, "required": ["task"]}


def ask_model(messages: list[Any], tools: list[str]) -> Any:
    body: dict[str, Any] = {"model": "gpt-4.1", "messages": messages}
    if tools:
        body["tools"] = [
            {"type": "function", "function": {"name": name, "parameters": PARAMETERS}} for name in tools
        ]
    request = urllib.request.Request(
        os.environ.get("OPENAI_BASE_URL", "https://api.openai.com/v1") + "/chat/completions",
        json.dumps(body).encode(),
        {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}", "Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request, timeout=SILENCE_SECONDS) as response:
        return json.load(response)["choices"][0]


def run_agent(text: str, tools: dict[str, Callable[[str], str]]) -> str:
    messages: list[Any] = [{"role": "user", "content": text}]
    for _ in range(MAX_STEPS):
        choice = ask_model(messages, list(tools))
        reply = choice["message"]
        if choice["finish_reason"] in ("length", "content_filter"):
            raise RuntimeError("The reply was cut off.")
        if not reply.get("tool_calls"):
            if not (reply["content"] or "").strip():
                raise RuntimeError("The reply was empty.")
            return str(reply["content"])
        messages.append(reply)
        for call in reply["tool_calls"]:
            try:
                result = tools[call["function"]["name"]](json.loads(call["function"]["arguments"])["task"])
            except Exception as error:
                result = f"The call failed: {error}"
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    raise RuntimeError("The agent ran out of steps.")


def research(task: str) -> str:
    return run_agent(task, {})


def answer(question: str) -> str:
    return run_agent(question, {"research": research})
