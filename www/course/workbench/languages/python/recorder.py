"""Records one call of a learner's Python, line by line. course/trace/moment.ts has the format.

Python announces a line before it runs, and a step is a line that has just run. So for

    4  if k > 0:
    5      grid[0][0] = 1

the announcement of line 5 adds the step for line 4, with the note that its test held. The next
announcement adds the step for line 5, with what it wrote.
"""

import dis
import inspect
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import NoReturn

from advice import FILENAME
from look import attributes, brief, class_name, is_a, is_number, plain
from outline import TESTED, Outline
from watched import Watched

MOST_STEPS = 10_000
MOST_SECONDS = 3
DEEPEST_CALL = 30
# Past this many turns in one comprehension, or in a loop that only fills a table, it skips to the end.
MOST_REPEATS = 100
# A frame that ends on any other instruction is ended by an exception.
RETURN = dis.opmap["RETURN_VALUE"]
# At these, StopIteration is only how a loop learns that it is over.
LOOP_ENDS = {dis.opmap[name] for name in ("FOR_ITER", "END_FOR", "SEND", "END_SEND")}
# Python makes these functions out of annotations and type parameters.
COMPILERS_OWN = ("__annotate__", "<generic parameters")


class Capped(BaseException):
    """Ends the run. The learner's `except Exception` does not catch it."""


@dataclass
class Running:
    """Where one of the learner's calls is."""

    # The line whose step is still to be added, or 0.
    line: int = 0
    # What that step is to say: whether a test held, or what was raised.
    notes: dict = field(default_factory=dict)
    # How many lines in a row were the same line, or in the same loop that only fills.
    repeats: int = 0


class Recorder:
    def __init__(
        self, n: int, k: int, namespace: dict, own_names: list[str], outline: Outline
    ) -> None:
        # The most of any list that this input can need: a side, or a layer for each hop.
        self.crop = max(n, k + 1)
        self.namespace = namespace
        self.own_names = own_names
        self.outline = outline
        self.steps: list[dict] = []
        self.watched: dict[int, Watched] = {}
        self.variables: list = []
        # Outermost first.
        self.running: dict[FrameType, Running] = {}
        self.raised: BaseException | None = None
        self.capped: dict | None = None

    def record(self, action: Callable[[], object]) -> object:
        self.deadline = time.monotonic() + MOST_SECONDS
        self.namespace[TESTED] = self.on_test
        sys.settrace(self.on_call)
        try:
            return action()
        finally:
            sys.settrace(None)

    def cap(self, limit: str) -> NoReturn:
        # Noted too, since a bare `except` lets the run go on, unrecorded.
        self.capped = {"capped": limit, "line": list(self.running.values())[-1].line}
        raise Capped

    def line_of(self, frame: FrameType) -> int:
        return self.outline.statements.get(frame.f_lineno, frame.f_lineno)

    def on_test(self, value: object) -> bool:
        held = bool(value)
        if running := self.running.get(sys._getframe(1)):
            running.notes["held"] = held
        return held

    def on_call(self, frame: FrameType, *_: object) -> Callable | None:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED
        # A generator is entered anew for each item, which would read as so many calls.
        is_generator = code.co_flags & inspect.CO_GENERATOR
        if code.co_filename != FILENAME or is_generator or not is_function:
            return None
        if code.co_name.startswith(COMPILERS_OWN):
            return None
        if len(self.running) == DEEPEST_CALL:
            self.cap(f"{DEEPEST_CALL} calls, one inside the other")
        self.running[frame] = Running()
        self.add(frame, self.line_of(frame), call=describe_call(frame))
        return self.on_event

    def on_event(self, frame: FrameType, event: str, given: object) -> Callable:
        if event == "line":
            self.on_line(frame)
        elif event == "return":
            self.on_return(frame, given)
        elif given[0] is not StopIteration or instruction_of(frame) not in LOOP_ENDS:
            self.on_exception(frame, given[1])
        return self.on_event

    def on_return(self, frame: FrameType, value: object) -> None:
        if instruction_of(frame) == RETURN:
            returned = brief(value) if type(value) is bool else plain(value)
            self.add(frame, self.line_of(frame), returned=returned)
        else:
            self.steps[-1]["unwinds"] = self.steps[-1].get("unwinds", 0) + 1
        del self.running[frame]

    def on_exception(self, frame: FrameType, error: BaseException) -> None:
        running = self.running[frame]
        running.notes["raised"] = class_name(error)
        # The line that raises it gets a step now. A caller gets one only if it goes on.
        if error is not self.raised:
            self.raised = error
            self.add(frame, self.line_of(frame))
            running.line = 0

    def on_line(self, frame: FrameType) -> None:
        running = self.running[frame]
        fills = self.outline.fills
        done, running.line = running.line, self.line_of(frame)
        is_repeat = fills.get(done, done) == fills.get(running.line, running.line)
        was_skipping = running.repeats >= MOST_REPEATS
        running.repeats = running.repeats + 1 if is_repeat else 0
        # Reading the clock takes longer than a skipped line does.
        if running.repeats % MOST_REPEATS == 0 and time.monotonic() > self.deadline:
            self.cap(f"{MOST_SECONDS} seconds")
        if was_skipping and not is_repeat:
            skipped = {"skipped": True} if done in fills else {}
            self.add(frame, fills.get(done, done), **skipped)
        elif done and not was_skipping:
            # A comprehension, or a statement of several lines, is announced many times.
            is_midway = done == running.line and "held" not in running.notes
            self.add(frame, done, only_if_written=is_midway)
            if "held" in self.steps[-1] and not is_midway:
                running.repeats = 0

    def add(
        self,
        frame: FrameType,
        line: int,
        only_if_written: bool = False,
        **extra: object,
    ) -> None:
        if len(self.steps) == MOST_STEPS:
            self.cap(f"{MOST_STEPS:,} steps")
        variables, writes = [], []
        for name, (value, listed) in self.names(frame).items():
            if is_a(value, (list, dict)):
                watched = self.watch(value)
                writes += watched.writes()
                variables.append(
                    [name, watched.text if listed else None, watched.number]
                )
            elif listed:
                variables.append([name, brief(value)])
        if only_if_written and not writes:
            return
        running = self.running[frame]
        step = {"line": line, **running.notes, **extra}
        running.notes = {}
        if writes:
            step["writes"] = writes
        if variables != self.variables:
            step["variables"] = self.variables = variables
        self.steps.append(step)

    def watch(self, container: list | dict) -> Watched:
        # Watching keeps it alive, so no other object can take its id.
        if id(container) not in self.watched:
            self.watched[id(container)] = Watched(
                len(self.watched), container, self.crop
            )
        return self.watched[id(container)]

    def names(self, current: FrameType) -> dict[str, tuple[object, bool]]:
        """Each value, and whether to list it. Those of outer scopes are there for their tables."""
        values = {name: self.namespace.get(name) for name in self.own_names}
        found = {name: (value, is_number(value)) for name, value in values.items()}
        # Of a recursion, only the innermost call. The current one is last, so its names win.
        newest = {frame.f_code: frame for frame in self.running}.values()
        for frame in sorted(newest, key=lambda frame: frame is current):
            for name, value in frame.f_locals.items():
                if name == "self":
                    own = attributes(value).items()
                    found |= {f"self.{key}": (one, True) for key, one in own}
                elif frame is current or is_a(value, (list, dict)):
                    found[name] = (value, frame is current)
        return {
            name: entry
            for name, entry in found.items()
            if not callable(entry[0]) and not is_a(entry[0], ModuleType)
        }


def instruction_of(frame: FrameType) -> int:
    return frame.f_code.co_code[frame.f_lasti]


def describe_call(frame: FrameType) -> dict:
    code = frame.f_code
    names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
    given = [frame.f_locals[name] for name in names]
    numbers = [
        (name, float(part))
        for name, value in zip(names, given)
        for part in (tuple.__iter__(value) if is_a(value, tuple) else [value])
        if isinstance(plain(part), float)
    ]
    shown = [
        name if callable(value) or is_a(value, (list, dict)) else brief(value)
        for name, value in zip(names, given)
    ]
    return {
        "name": code.co_name,
        "text": f"{code.co_name}({', '.join(shown)})",
        "numbers": [number for _, number in numbers],
        "labels": [name for name, _ in numbers],
    }
