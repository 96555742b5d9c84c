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
import types
import warnings
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from numbers import Real

from advice import FILENAME, LONGEST_QUOTE, describe_failure, describe_own_failure
from budget import Budget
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
DEFINITIONS = (
    ast.FunctionDef
    | ast.ClassDef
    | ast.Import
    | ast.ImportFrom
    | ast.Assign
    | ast.AnnAssign
)
# Judges import these unasked, and every name in them. Of two equal names, the later wins.
JUDGE_MODULES = (
    "typing, string, re, datetime, collections, heapq, bisect, copy, math, random, "
    "statistics, itertools, functools, operator, io, sys, json, builtins"
)
PRELUDE = compile(
    "".join(f"from {name} import *\n" for name in JUDGE_MODULES.split(", "))
    + f"import {JUDGE_MODULES}, time",
    "<prelude>",
    "exec",
)
# Now, so that importing them is part of starting up.
exec(PRELUDE, {})  # noqa: S102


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
            result = self.explain(error)
        flush_streams()
        return json.dumps(result)

    def follows_failure(self, error: BaseException) -> bool:
        """Whether a name is missing because its import or definition failed."""
        return isinstance(error, NameError) and error.name in self.unbound

    def explain(self, error: BaseException) -> dict:
        if self.follows_failure(error):
            return self.unbound[error.name]
        return describe_failure(error)

    def load(self, code: dict) -> dict:
        self.reset()
        candidate, tree, flags = parse_first(code["candidates"])
        if code.get("recording"):
            self.outline = Outline(tree)
            self.namespace[TESTED] = bool
            note_tests(tree)
        notes = []
        # One statement at a time, so that a test that fails does not lose what follows it.
        for statement in runnable(tree.body, code["skip"]):
            self.on_statement(statement.lineno)
            try:
                # Parsing has given the warnings.
                with warnings.catch_warnings(action="ignore"):
                    part = compile(ast.Module([statement]), FILENAME, "exec", flags)
                exec(part, self.namespace)  # noqa: S102
            except BaseException as error:  # noqa: BLE001
                is_new = not self.follows_failure(error)
                if is_new and (note := describe_own_failure(error)):
                    notes.append(note)
                self.unbound |= dict.fromkeys(
                    names_bound(statement), self.explain(error)
                )
            flush_streams()
        self.solve = find_solution(self.namespace)
        if self.solve:
            notes = notes[:MOST_NOTES] + other_solutions(self.namespace)
            return {"candidate": candidate, "notes": notes}
        missing = (
            "Define knight_probability(n, k, row, column), "
            "or a class Solution with a method knightProbability."
        )
        return notes[0] if notes else {"error": missing}

    def reset(self) -> None:
        # For each name that a statement failed to bind, that failure.
        self.unbound: dict[str, dict] = {}
        open_streams(self.show)
        sys.argv = ["solution.py"]
        sys.setrecursionlimit(RECURSION_LIMIT)
        # The real main module, where doctest, unittest and dataclasses look for it.
        sys.modules["__main__"] = types.ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        exec(PRELUDE, self.namespace)  # noqa: S102
        self.prelude = dict(self.namespace)

    def call(self, arguments: list[int]) -> dict:
        value = self.solve(*arguments)
        # True counts: in Python it is the number 1.
        if isinstance(value, Real | Decimal) and math.isfinite(value):
            return {"value": float(value)}
        return {"text": repr(value)[:LONGEST_QUOTE]}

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
            ending = self.explain(error)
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


def names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return [name.asname or name.name.split(".")[0] for name in statement.names]
    if not isinstance(statement, DEFINITIONS):
        return []
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
