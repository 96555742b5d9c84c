"""Finds the solution among the names that a learner's file defines."""

from __future__ import annotations

import inspect
from collections.abc import Callable

NAMES = ("knight_probability", "knightProbability")


def find_solution(namespace: dict) -> Callable | None:
    """In the class Solution, or else a function, or else in any class."""
    functions = [namespace[name] for name in NAMES if callable(namespace.get(name))]
    classes = [namespace.get("Solution")]
    if not functions:
        classes += reversed(namespace.values())
    elif takes_self(functions[0]):
        # A method pasted without its class.
        classes.append(type("Solution", (), namespace))
    for owner in classes:
        for name in NAMES:
            if is_class(owner) and hasattr(owner, name):
                # A new object for each input, as on a judge.
                return lambda *arguments: getattr(owner(), name)(*arguments)
    return functions[0] if functions else None


def other_solutions(namespace: dict) -> list[dict]:
    """A note, if there are several classes or functions to choose from."""
    owners = [
        name
        for name, owner in namespace.items()
        if is_class(owner) and any(hasattr(owner, method) for method in NAMES)
    ]
    first, second = (namespace.get(name) for name in NAMES)
    if callable(first) and callable(second) and first is not second and not owners:
        return [{"error": f"{NAMES[1]}: of two functions, only {NAMES[0]} is run"}]
    methods = methods_of(namespace.get("Solution"))
    for name in NAMES:
        function = namespace.get(name)
        if methods and callable(function) and are_unrelated(function, methods[0]):
            note = f"{name}: of a function and a class, only Solution is run"
            return [{"error": note}]
    if len(owners) < 2:
        return []
    chosen = "Solution" if "Solution" in owners else owners[-1]
    others = ", ".join(name for name in owners if name != chosen)
    return [{"error": f"{others}: of several classes, only {chosen} is run"}]


def methods_of(owner: object) -> list[Callable]:
    return [getattr(owner, name) for name in NAMES if hasattr(owner, name)]


def are_unrelated(function: Callable, method: Callable) -> bool:
    """Whether neither calls the other, as one that is only a wrapper would."""
    codes = [getattr(one, "__code__", None) for one in (function, method)]
    return function is not method and all(
        code and not set(NAMES) & set(code.co_names) for code in codes
    )


def is_class(value: object) -> bool:
    """Without `isinstance`, which could run the learner's `__class__`."""
    return issubclass(type(value), type)


def takes_self(function: Callable) -> bool:
    # Not by its signature, since an annotation may name what only a type checker imports.
    plain = inspect.unwrap(function)
    return inspect.isfunction(plain) and plain.__code__.co_varnames[:1] == ("self",)
