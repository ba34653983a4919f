"""Loads the user's file, and describes its target to the driver."""

import importlib
import importlib.util
import os
import sys
from typing import Any

from . import _tools
from ._target import Target

STOCK = "stock:"


def _load_file(file: str) -> Any:
    folder, project = os.path.dirname(file), os.getcwd()
    # The file's folder comes last, where an agents.py of the user's cannot hide the package `agents`.
    sys.path[:1] = [project]
    sys.path += [os.path.join(project, "src"), folder, os.path.dirname(folder)]
    if os.path.basename(folder) == __package__:
        sys.modules[__package__].__path__.append(folder)
    spec = importlib.util.spec_from_file_location("handback_target", file)
    assert spec and spec.loader
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load(source: str) -> Target:
    if source.startswith(STOCK):
        module = importlib.import_module(f"._stock.{source.removeprefix(STOCK)}", __package__)
    else:
        module = _load_file(source)
    target = getattr(module, "target", None)
    if not isinstance(target, Target):
        raise TypeError("The file must set `target = Target(...)`.")
    return target


def declare(target: Target) -> dict[str, Any]:
    return {
        "name": target.name,
        "subAgents": target.sub_agents,
        "tools": [_tools.stand_in(tool) for tool in target.tools],
        "promises": target.promises,
        "background": target.background,
        "lacks": target.lacks,
        "handles": target.handles,
        "strict": target.strict,
        "claims": target.claim is not None,
        "rawAnswers": target.agent is not None,
    }
