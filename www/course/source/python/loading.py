"""Runs a learner's file as a judge would, and calls the solution in it.

    program = Program("__main__")
    for statement in tree.body:
        program.run(statement, flags)

One statement at a time, so that a test that fails does not lose what follows it. A judge runs
this folder too, so it keeps to what Python 3.8 has.
"""

from __future__ import annotations

import ast
import math
import sys
import types
import warnings
from decimal import Decimal
from numbers import Real

from advice import (
    FILENAME,
    describe_failure,
    describe_own_failure,
    missing_name,
    shortened,
)

DEFINITIONS = (
    ast.FunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.Assign,
    ast.AnnAssign,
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
NO_SOLUTION = (
    "Define knight_probability(n, k, row, column), "
    "or a class Solution with a method knightProbability."
)


class Program:
    def __init__(self, name: str) -> None:
        # A real module, where doctest, unittest and dataclasses look for it.
        sys.modules[name] = types.ModuleType(name)
        self.namespace = vars(sys.modules[name])
        exec(PRELUDE, self.namespace)  # noqa: S102
        # What went wrong outside the solution.
        self.notes: list[dict] = []
        # For each name that a statement failed to bind, that failure.
        self.unbound: dict[str, dict] = {}

    def run(self, statement: ast.stmt, flags: int) -> None:
        try:
            # Parsing has given the warnings.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                module = ast.Module([statement], [])
                part = compile(module, FILENAME, "exec", flags, dont_inherit=True)
            exec(part, self.namespace)  # noqa: S102
        except BaseException as error:  # noqa: BLE001 (it may call exit)
            is_new = not self.earlier_failure(error)
            if is_new and (note := describe_own_failure(error)):
                self.notes.append(note)
            failure = self.explain(error)
            self.unbound.update(dict.fromkeys(names_bound(statement), failure))

    def earlier_failure(self, error: BaseException) -> dict | None:
        """Where a name is missing because its import or definition failed."""
        return self.unbound.get(isinstance(error, NameError) and missing_name(error))

    def explain(self, error: BaseException) -> dict:
        return self.earlier_failure(error) or describe_failure(error)

    def explain_no_solution(self) -> dict:
        return self.notes[0] if self.notes else {"error": NO_SOLUTION}


def outcome_of(value: object) -> dict:
    # True counts: in Python it is the number 1.
    if isinstance(value, (Real, Decimal)) and math.isfinite(value):
        return {"value": float(value)}
    return {"text": shortened(repr(value))}


def names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [name.asname or name.name.split(".")[0] for name in statement.names]
    if not isinstance(statement, DEFINITIONS):
        return []
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
