"""Ends code that loops or recurses without end, by counting its jumps and calls."""

import sys
import time
from typing import Self

monitoring = sys.monitoring
TOOL = 4
# Far more than a step takes, unless its lists or numbers are doubling on every turn.
SECONDS_A_STEP = 50e-6
EVENTS = (monitoring.events.JUMP, monitoring.events.PY_START)


class Exhausted(BaseException):
    """The learner's `except Exception` does not catch it."""


class Budget:
    """Within `with`, each step of code from the file lowers `left`."""

    def __init__(self, filename: str) -> None:
        self.filename = filename
        self.allow(0)

    def allow(self, steps: int) -> None:
        self.allowed = self.left = steps
        self.deadline = time.monotonic() + steps * SECONDS_A_STEP

    def on_step(self, code: object, *_: object) -> object:
        if code.co_filename != self.filename:
            return monitoring.DISABLE
        self.left -= 1
        if self.left < 0 or (self.left % 4 == 0 and time.monotonic() > self.deadline):
            raise Exhausted
        return None

    def __enter__(self) -> Self:
        monitoring.use_tool_id(TOOL, "budget")
        for event in EVENTS:
            monitoring.register_callback(TOOL, event, self.on_step)
        monitoring.set_events(TOOL, sum(EVENTS))
        return self

    def __exit__(self, *_: object) -> None:
        monitoring.set_events(TOOL, 0)
        monitoring.free_tool_id(TOOL)
