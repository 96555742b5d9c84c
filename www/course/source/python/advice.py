"""Puts a learner's exception into words, with its line, and its cure where one is known."""

from __future__ import annotations

import re
import traceback
from types import CodeType

FILENAME = "<solution>"
LONGEST_QUOTE = 300
# What Python 2 had, and what to write now.
PYTHON_2_NAMES = {
    "xrange": "range",
    "raw_input": "input",
    "long": "int",
    "unicode": "str",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "has_key": "the operator in",
    "maxint": "maxsize",
    "izip": "zip",
}
PYTHON_2_SYNTAX = {
    "Missing parentheses in call to 'print'": "print(...) with brackets",
    "parameters cannot be parenthesized": "one parameter, and unpack it inside",
}
PYTHON_2 = "This runs as Python 3. If that is from Python 2, write"


def shortened(text: str) -> str:
    """Cuts a long text between two words, if there is a space near the cut.

    It counts bytes, so that on a judge an error for every input comes to under 1 MB.
    """
    encoded = text.encode(errors="replace")
    if len(encoded) <= LONGEST_QUOTE:
        return text
    start = encoded[: LONGEST_QUOTE - len("…".encode())].decode(errors="ignore")
    return re.sub(r"\s\S{0,30}$", "", start) + "…"


def describe_failure(error: BaseException) -> dict:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        lines, message = [error.lineno], error.msg
    text = shortened(": ".join(filter(None, [type(error).__name__, message])))
    if cure := cure_for(error):
        text = f"{text.split('. ')[0]}. {cure}"
    return {"error": text, "line": lines[-1] if lines else 0}


def missing_name(error: BaseException) -> str | None:
    """From its text, since only Python 3.10 gave such errors a `name`."""
    quoted = re.search(r"(?:name|named|attribute) '([\w.]+)'", str(error))
    return quoted and quoted[1]


def cure_for(error: BaseException) -> str | None:
    name = missing_name(error)
    if isinstance(error, ModuleNotFoundError):
        instead = "lists of lists" if name == "numpy" else "plain Python"
        return f"The Python that runs your code lacks it, so use {instead} in its place"
    if isinstance(error, UnboundLocalError):
        return cure_for_hidden_name(error)
    if isinstance(error, (NameError, AttributeError, ImportError)):
        new = PYTHON_2_NAMES.get(name)
        return new and f"{PYTHON_2} {new} for {name}"
    if "takes 4 positional arguments but 5 were given" in str(error):
        return "If it is a method, its first parameter must be self"
    if isinstance(error, SyntaxError):
        for sign, new in PYTHON_2_SYNTAX.items():
            if sign in str(error):
                return f"{PYTHON_2} {new}"
    return None


def cure_for_hidden_name(error: UnboundLocalError) -> str | None:
    """Only if there is a variable of that name outside the function, to be hidden."""
    quoted = re.search(r"'(\w+)'", str(error))
    if not quoted:
        return None
    name = quoted[1]
    *callers, inner = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    function = inner.f_code
    if any(
        encloses(caller.f_code, function) and name in caller.f_locals
        for caller in callers
    ):
        keyword = "nonlocal"
    # The names that judges import, such as `count`, are functions.
    elif name in inner.f_globals and not callable(inner.f_globals[name]):
        keyword = "global"
    else:
        return None
    return (
        f"To use the outer {name}, begin {function.co_name} with: {keyword} {name}. "
        "Without that, assigning to it makes a new variable, which is read too soon"
    )


def encloses(outer: CodeType, inner: CodeType) -> bool:
    nested = [one for one in outer.co_consts if isinstance(one, CodeType)]
    return any(one is inner or encloses(one, inner) for one in nested)


def describe_own_failure(error: BaseException) -> dict | None:
    """For what is raised outside the solution, mostly by the learner's own tests."""
    failure = describe_failure(error)
    if isinstance(error, AssertionError):
        failure["error"] = failure["error"].replace(
            "AssertionError", "Your own assertion failed", 1
        )
    elif isinstance(error, EOFError):
        failure["error"] = "Your own code asked for input, and there is none here"
    elif isinstance(error, SystemExit):
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") != "unittest.main":
            failure["error"] = "Your own code called exit"
        elif error.code == 1:
            failure["error"] = "Your own tests failed"
        else:
            return None
    return failure
