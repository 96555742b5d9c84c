"""Loads and calls a learner's Python. Requests and results are JSON; see serve-solution.ts.

`answer("load", ...)` runs their file, and finds the solution in it. Then

    answer("call", "[3, 1, 0, 0]")

gives `{"value": 0.25}`, or an `error` with its `line`. "trace" makes the same call under the
recorder, and "screen" tries an edited source for the search for a faulty line.
"""

import ast
import functools
import json
import math
import sys
from collections.abc import Callable
from contextlib import suppress

from advice import FILENAME
from budget import Budget
from loading import DEFINITIONS, Program, outcome_of
from look import is_a
from outline import TESTED, Outline, note_tests
from parsing import parse_first
from printing import flush_streams, open_streams
from recorder import Recorder
from solution import find_solution, other_solutions

# Deep enough for any solution of 100 hops, and shallow enough to fail before the browser's stack.
RECURSION_LIMIT = 600
MOST_NOTES = 3
CACHED = type(functools.cache(len))


class Harness:
    def __init__(
        self, show: Callable[[str], None], on_statement: Callable[[int], None]
    ) -> None:
        self.show = show
        self.on_statement = on_statement

    def answer(self, action: str, given: str) -> str:
        try:
            result = getattr(self, action)(json.loads(given))
        except BaseException as error:  # noqa: BLE001 (a solution may call exit)
            result = self.program.explain(error)
        flush_streams()
        return json.dumps(result)

    def load(self, code: dict) -> dict:
        self.reset()
        candidate, tree, flags = parse_first(code["candidates"])
        if code.get("recording"):
            self.outline = Outline(tree)
            self.namespace[TESTED] = bool
            note_tests(tree)
        for statement in runnable(tree.body, code["skip"]):
            self.on_statement(statement.lineno)
            self.program.run(statement, flags)
            flush_streams()
        self.solve = find_solution(self.namespace)
        if not self.solve:
            return self.program.explain_no_solution()
        notes = self.program.notes[:MOST_NOTES] + other_solutions(self.namespace)
        return {"candidate": candidate, "notes": notes}

    def reset(self) -> None:
        open_streams(self.show)
        sys.argv = ["solution.py"]
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.program = Program("__main__")
        self.namespace = self.program.namespace
        self.prelude = dict(self.namespace)

    def call(self, arguments: list[int]) -> dict:
        return outcome_of(self.solve(*arguments))

    def screen(self, given: dict) -> dict:
        """Whether an edited source passes a few checks, each within its budget of steps."""
        namespace = self.prelude | {"print": lambda *_, **__: None}
        checks = given["checks"]
        passed, values = True, []
        # The last edit's checks have lowered it.
        sys.setrecursionlimit(RECURSION_LIMIT)
        with Budget(given["source"]) as budget:
            # Loading the source comes out of the first check's budget.
            budget.allow(checks[0]["steps"])
            try:
                run_past_errors(given["source"], namespace)
                self.solve = find_solution(namespace)
                for check in checks:
                    if check is not checks[0]:
                        budget.allow(check["steps"])
                    # Reaching the usual limit is slow, and can overflow the browser's stack.
                    hops = check["input"][1]
                    sys.setrecursionlimit(min(30 + 5 * hops, RECURSION_LIMIT))
                    values.append(self.call(check["input"])["value"])
                    passed &= abs(values[-1] - check["expected"]) <= check["within"]
                    if not passed and len(values) >= given["atLeast"]:
                        break
            except BaseException:  # noqa: BLE001
                passed = False
        steps = budget.allowed - budget.left
        return {"passed": passed, "steps": steps, "values": values}

    def trace(self, arguments: list[int]) -> dict:
        own_names = [
            name
            for name, value in self.namespace.items()
            if not name.startswith("__")
            and (name not in self.prelude or self.prelude[name] is not value)
        ]
        forget_cached([self.namespace[name] for name in own_names])
        n, k = arguments[:2]
        recorder = Recorder(n, k, self.namespace, own_names, self.outline)
        try:
            ending = recorder.record(lambda: self.call(arguments))
        except BaseException as error:  # noqa: BLE001
            ending = self.program.explain(error)
        ending = recorder.capped or ending
        steps = recorder.steps
        # An error or a cap may come from a line that was not traced, or from before the first.
        line = self.outline.statements.get(ending.get("line"), ending.get("line"))
        if not steps or line not in (None, 0, steps[-1]["line"]):
            steps.append({"line": line or 1})
        containers = [watched.facts for watched in recorder.watched.values()]
        return {"steps": steps, "containers": containers, "ending": ending}


def run_past_errors(source: str, namespace: dict) -> None:
    """As `load` does, but most sources raise nothing, and are quicker run whole."""
    whole = compile(source, FILENAME, "exec")
    try:
        exec(whole, namespace)  # noqa: S102
    except (Exception, SystemExit):  # noqa: BLE001
        for statement in ast.parse(source).body:
            with suppress(Exception, SystemExit):
                exec(compile(ast.Module([statement]), FILENAME, "exec"), namespace)  # noqa: S102


def forget_cached(values: list) -> None:
    """What the learner's own tests left in a cache would hide the calls."""
    classes = [value for value in values if is_a(value, type)]
    for value in values + [one for owner in classes for one in vars(owner).values()]:
        if type(value) is CACHED:
            value.cache_clear()


def runnable(statements: list[ast.stmt], skip: list[int]) -> list[ast.stmt]:
    """`skip` has the lines of statements that never ended. After one, only definitions run."""
    first = min(skip, default=math.inf)
    return [
        statement
        for statement in statements
        if statement.lineno not in skip
        and (statement.lineno < first or isinstance(statement, DEFINITIONS))
    ]
