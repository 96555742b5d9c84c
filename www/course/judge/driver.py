"""Runs a solution on each input, and prints a record of each result."""

from __future__ import annotations
import __future__

import faulthandler
import functools
import itertools
import json  # noqa: F401 (the call of run, which is added below, needs it)
import os
import sys
import types
from urllib.parse import quote

output = os.dup(1)
numbers = itertools.count()


def send(kind: str, text: str) -> None:
    body = f"{next(numbers)} {kind} {quote(text, errors='replace')}"
    fingerprint = 0
    for byte in body.encode():
        fingerprint = (31 * fingerprint + byte) % 2**32
    os.write(output, f"@knight {body} {fingerprint:x}\n".encode())


def drop_prints() -> None:
    """Anew each time, since the solution may have closed the last."""
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115


def import_all(sources: dict[str, str]) -> types.SimpleNamespace:
    for name, source in sources.items():
        sys.modules[name] = types.ModuleType(name)
        exec(source, vars(sys.modules[name]))  # noqa: S102
    # The solution's own `import solution` should fail.
    return types.SimpleNamespace(**{name: sys.modules.pop(name) for name in sources})


def run(modules: dict[str, str], candidates: list[str], inputs: list) -> None:
    # Python 3.8 lacks it, and most memos use it.
    if not hasattr(functools, "cache"):
        functools.cache = functools.lru_cache(None)
        functools.__all__.append("cache")
    ours = import_all(modules)
    faulthandler.enable(os.dup(2), all_threads=False)
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    answer_all(ours, candidates, inputs)
    # Without waiting for the solution's threads.
    os._exit(0)


def answer_all(ours: types.SimpleNamespace, candidates: list, inputs: list) -> None:
    def with_line(failure: dict) -> str:
        line = f" (line {failure['line']})" if failure.get("line") else ""
        return ours.advice.shortened(failure["error"]) + line

    # Under this name, what stands below `if __name__ == "__main__"` is not run.
    program = ours.loading.Program("submission")
    try:
        _, tree, _ = ours.parsing.parse_first(candidates)
    except Exception as error:  # noqa: BLE001
        return send("unloaded", with_line(program.explain(error)))
    for statement in tree.body:
        drop_prints()
        # An older Python would fail on an annotation such as list[int].
        program.run(statement, __future__.annotations.compiler_flag)
    solve = ours.solution.find_solution(program.namespace)
    if not solve:
        return send("unloaded", with_line(program.explain_no_solution()))

    others = ours.solution.other_solutions(program.namespace)
    send("ready", with_line(others[0]) if others else "")
    for arguments in inputs:
        drop_prints()
        try:
            outcome = ours.loading.outcome_of(solve(*arguments))
        except BaseException as error:  # noqa: BLE001 (a solution may call exit)
            outcome = program.explain(error)
        if "error" in outcome:
            send("error", with_line(outcome))
        elif "text" in outcome:
            send("other", outcome["text"])
        else:
            send("value", repr(outcome["value"]))
