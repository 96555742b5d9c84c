"""Finds a form of a learner's text that Python can parse.

A candidate is the text as typed, or with a repair from ../repair.ts.
"""

from __future__ import annotations
import __future__

import ast
import linecache
import re
import textwrap
import warnings
from collections.abc import Iterator

from advice import FILENAME


def parse_first(candidates: list[str]) -> tuple[str, ast.Module, int]:
    """The first candidate that compiles, its tree and its future flags. Otherwise, an error."""
    for source in candidates:
        try:
            return parse(source)
        except SyntaxError as error:
            failure = error
    for source in dedented(candidates[-1]):
        try:
            return parse(source)
        except IndentationError as error:
            # The candidate that got furthest is the one that was meant.
            failure = max(failure, error, key=lambda one: one.lineno or 0)
    raise failure


def parse(source: str) -> tuple[str, ast.Module, int]:
    # Each pass warns anew, and so does each candidate that fails.
    with warnings.catch_warnings(record=True) as warned:
        flags = compile(source, FILENAME, "exec", dont_inherit=True).co_flags
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source)
    # So that the learner's tests can quote their lines.
    linecache.cache[FILENAME] = (0, None, source.splitlines(True), FILENAME)
    for one in warned:
        warnings.showwarning(one.message, one.category, one.filename, one.lineno)
    return source, tree, flags & __future__.annotations.compiler_flag


def dedented(source: str) -> Iterator[str]:
    """For a method that was copied out of its class, perhaps below an import or a comment."""
    yield textwrap.dedent(source)
    for line in source.splitlines():
        if line.lstrip().startswith(("def ", "class ", "@")):
            margin = line[: len(line) - len(line.lstrip())]
            yield re.sub(f"(?m)^{margin}", "", source)
            return
