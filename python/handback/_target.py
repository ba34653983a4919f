from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Prompt = Callable[[str], Any]


@dataclass(frozen=True)
class World:
    """What a run tells `start`, or a function that builds the agent."""

    limits: Mapping[str, Any]
    """The scenario's limits, by the names that `promises` uses. Times are in milliseconds."""
    agents: Sequence[Mapping[str, Any]]
    """The scenario's agents, each with `id`, `name` and `maxModelCalls`. The first is the top agent."""
    streaming: bool


@dataclass(frozen=True, kw_only=True)
class Target:
    """The code under test. Give exactly one of `prompt`, `start` and `agent`."""

    sub_agents: str | Mapping[str, str | Mapping[str, Any]]
    """The delegation tool that plays every child, or one for each of a scenario's agents and `"*"`."""
    prompt: Prompt | None = None
    """Your own entry point from text to text, sync or async."""
    start: Callable[[World], Prompt | Awaitable[Prompt]] | None = None
    """Makes a new `prompt` for each run."""
    agent: Any = None
    """A framework's top agent, or a function of the world that builds it for each run."""
    tools: Sequence[Any] = ()
    """The ordinary tools that play the script's. Their own code never runs."""
    promises: Mapping[str, float | None] | None = None
    """The bounds that your agents keep, such as `maxModelCalls`. Times are in milliseconds."""
    claim: Callable[[Any], Mapping[str, Any] | None] | None = None
    """Says what a result means, where its words do not: `{"status": "error"}`."""
    background: Mapping[str, str] | None = None
    """Names the tools that `wait` for, `cancel` and `list` children, where their names do not show it."""
    streaming: bool | None = None
    """With `agent`: whether the top agent streams."""
    options: Mapping[str, Any] | None = None
    """With `agent`: the framework's own keyword arguments for each round."""
    lacks: Sequence[str] = ()
    """Kinds of scenario to leave out, such as `"nesting"`."""
    handles: Sequence[str] = ()
    """Hard kinds of scenario to add, such as `"context-window"`."""
    strict: Sequence[str] = ()
    """Exemptions to do without, such as `"no-retry"`."""
    name: str | None = None

    def __post_init__(self) -> None:
        if sum(way is not None for way in (self.prompt, self.start, self.agent)) != 1:
            raise TypeError("Target takes exactly one of prompt, start and agent.")
        for option in ("prompt", "start", "claim"):
            if getattr(self, option) is not None and not callable(getattr(self, option)):
                raise TypeError(f"{option} must be a function.")
        for option in ("streaming", "options"):
            if getattr(self, option) is not None and self.agent is None:
                raise TypeError(f"{option} has a use only with agent.")
        for option in ("tools", "lacks", "handles", "strict"):
            if not isinstance(getattr(self, option), list | tuple):
                raise TypeError(f"{option} must be a list.")
        if not isinstance(self.sub_agents, str | Mapping) or not self.sub_agents:
            raise TypeError("sub_agents must be the name of a delegation tool, or a dict of such names.")
        if not isinstance(self.promises, Mapping | None):
            raise TypeError('promises must be a dict, such as {"maxModelCalls": 10}.')
