"""Tells what has been written to a list or a dictionary since it was last read.

Python reports no writes, so each reading is compared with the one before. `[[0, 0], [0, 0]]` is
read as four cells, with keys from (0, 0) to (1, 1). After `grid[1][0] = 0.5`, one of them holds
another object, and `writes` gives that key with 0.5. A dictionary's keys are read as the whole
numbers in them, so `{"1,0": 0.5}` has the same cell.
"""

import operator
import re
from collections.abc import Iterator

from look import brief, is_a, is_number, members, plain

# A larger table is cropped to the board. If it is still larger, it is listed and not drawn.
MOST_CELLS = 1500


class NoTableError(Exception):
    """It holds something other than numbers, or too many of them."""


def whole_numbers(key: object) -> list[int]:
    """Those in a key such as 7, (1, 2), ((1, 2), 3) or "1,2"."""
    if type(key) is int:
        return [key]
    if type(key) is str:
        return [int(digits) for digits in re.findall(r"(?<!\d)-?\d+", key)]
    if is_a(key, tuple):
        return [
            number for part in tuple.__iter__(key) for number in whole_numbers(part)
        ]
    return []


class Watched:
    def __init__(self, number: int, container: list | dict, crop: int) -> None:
        self.number = number
        self.container = container
        self.crop = crop
        self.is_cropped = False
        self.cells: dict[tuple, object] = {}
        # Each list or dictionary within it, with the members that it had when last read.
        self.parts: list[tuple[list | dict, list]] = []
        self.facts = {"keyed": False, "shared": ""}
        self.text = ""

    def writes(self) -> list:
        if self.parts and all(map(self.is_unchanged, self.parts)):
            return []
        whole = None if self.is_cropped else self.read(None)
        cells = self.read(self.crop) if whole is None else whole
        # Reading a large table whole is slow, so it is tried only until that has failed once.
        self.is_cropped = whole is None and cells is not None
        before, self.cells = self.cells, cells or {}
        self.text = brief(self.container)
        gone = [[self.number, key, None] for key in before if key not in self.cells]
        return gone + [
            [self.number, key, plain(value)]
            for key, value in self.cells.items()
            if key not in before or before[key] is not value
        ]

    @staticmethod
    def is_unchanged(part: tuple[list | dict, list]) -> bool:
        now, before = members(part[0]), part[1]
        # By identity, so that adding 0.0 is seen too: it stores a new float.
        return len(now) == len(before) and all(map(operator.is_, now, before))

    def read(self, crop: int | None) -> dict | None:
        self.parts = []
        cells = {}
        try:
            for key, value in self.walk(self.container, (), crop, set()):
                cells[key] = value
                if len(cells) > MOST_CELLS:
                    raise NoTableError
        except NoTableError:
            return None
        return cells

    def walk(self, part: object, key: tuple, crop: int | None, seen: set) -> Iterator:
        """Each cell with its key. It fills in `parts` and `facts` on the way."""
        if not is_a(part, (list, dict)) or len(key) > 3:
            raise NoTableError
        held = members(part)
        keyed = is_a(part, dict)
        self.parts.append((part, held))
        if id(part) in seen and not self.facts["shared"]:
            nested = keyed or any(is_a(member, list) for member in held)
            self.facts["shared"] = "layers" if nested else "rows"
        seen.add(id(part))
        self.facts["keyed"] |= keyed
        for index, member in dict.items(part) if keyed else enumerate(held[:crop]):
            if not (numbers := whole_numbers(index)):
                raise NoTableError
            if member is None or is_number(member):
                yield (*key, *numbers), member
            else:
                yield from self.walk(member, (*key, *numbers), crop, seen)
