"""Looks at a learner's values without running any of their code.

A class can override almost anything, even `__class__`, on which `isinstance` relies. So this
uses only `type`, and the methods of the built-in types themselves.
"""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from inspect import getattr_static
from itertools import islice
from types import GetSetDescriptorType

# By id, since a metaclass can override how its classes are hashed and compared.
NUMBERS = frozenset(map(id, (int, float, bool, Fraction, Decimal)))
SELF_EXPLAINING = NUMBERS | set(map(id, (str, bytes, complex, range, type(None))))
BRACKETS = {
    list: "[]",
    tuple: "()",
    set: "{}",
    frozenset: "{}",
    deque: "[]",
    dict: "{}",
}
LONGEST_TEXT = 40
MOST_MEMBERS = 8


def is_a(value: object, kinds: object) -> bool:
    return issubclass(type(value), kinds)


def is_number(value: object) -> bool:
    return id(type(value)) in NUMBERS


def members(container: list | dict) -> list:
    return (
        list.copy(container) if is_a(container, list) else list(dict.values(container))
    )


def attributes(value: object) -> dict:
    """Its fields, or none if its class has put code in the place of `__dict__`."""
    if type(getattr_static(type(value), "__dict__")) is not GetSetDescriptorType:
        return {}
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def class_name(value: object) -> str:
    return type.__getattribute__(type(value), "__name__")


def plain(value: object) -> float | str:
    """A number that JSON can hold, or else text."""
    # A Decimal that is not a number refuses to be compared.
    with suppress(ArithmeticError):
        if is_number(value) and abs(value) < 1e308:
            return float(value)
    return brief(value)


def brief(value: object, depth: int = 2) -> str:
    """As Python would print it, but short. An object of the learner's is only its class."""
    if type(value) is int and value.bit_length() > 4000:
        return "a huge number"
    if id(type(value)) in SELF_EXPLAINING:
        text = repr(value)
        return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
    for kind, (opening, closing) in BRACKETS.items():
        if is_a(value, kind):
            return opening + listed(kind, value, depth) + closing
    return f"<{class_name(value)}>"


def listed(kind: type, container: Iterable, depth: int) -> str:
    count = kind.__len__(container)
    shown = MOST_MEMBERS if depth > 0 else 0
    if kind is dict:
        texts = [
            f"{brief(key, depth - 1)}: {brief(member, depth - 1)}"
            for key, member in islice(dict.items(container), shown)
        ]
    else:
        texts = [
            brief(one, depth - 1) for one in islice(kind.__iter__(container), shown)
        ]
    if count > shown:
        texts.append("…")
    return ", ".join(texts) + ("," if kind is tuple and count == 1 else "")
