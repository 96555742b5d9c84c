"""Ends code that loops or recurses without end, by counting its jumps and calls."""

import re
import sys
import time
from types import CodeType
from typing import Self

from advice import FILENAME

monitoring = sys.monitoring
# An id that Python has not set aside for a debugger, a profiler or the like.
TOOL = 4
EVENTS = (monitoring.events.JUMP, monitoring.events.PY_START)
# Far more than a step takes, unless its lists or numbers are doubling on every turn.
SECONDS_A_STEP = 50e-6
# These looks are slow, so they are made only every so many steps.
CLOCK_EVERY = 4
FIXED_LOOP_EVERY = 61
# A loop such as `for _ in range(101)` makes a table for the largest input.
# It is sure to end, and counting its turns is slow.
FIXED_LOOP = re.compile(r"\bfor \w+ in range\((\d{2,3}|[A-Z_]{3,}( \+ \d)?)\)")


class Exhausted(BaseException):
    """The learner's `except Exception` does not catch it."""


class Budget:
    """Within `with`, each step of the source lowers `left`."""

    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.allow(0)

    def allow(self, steps: int) -> None:
        self.allowed = self.left = steps
        self.deadline = time.monotonic() + steps * SECONDS_A_STEP

    def on_step(self, code: CodeType, _: int, target: int = 0) -> object:
        if code.co_filename != FILENAME:
            return monitoring.DISABLE
        self.left -= 1
        is_late = self.left % CLOCK_EVERY == 0 and time.monotonic() > self.deadline
        if self.left < 0 or is_late:
            raise Exhausted
        if self.left % FIXED_LOOP_EVERY == 0 and self.is_fixed_loop(code, target):
            return monitoring.DISABLE
        return None

    def is_fixed_loop(self, code: CodeType, offset: int) -> bool:
        line = next(line for _, end, line in code.co_lines() if offset < end)
        return bool(line and FIXED_LOOP.search(self.lines[line - 1]))

    def __enter__(self) -> Self:
        monitoring.use_tool_id(TOOL, "budget")
        for event in EVENTS:
            monitoring.register_callback(TOOL, event, self.on_step)
        monitoring.set_events(TOOL, sum(EVENTS))
        return self

    def __exit__(self, *_: object) -> None:
        monitoring.set_events(TOOL, 0)
        monitoring.free_tool_id(TOOL)
