"""Passes what a learner's code prints to the page, however it rewraps its streams."""

import codecs
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

STANDARD_ERROR = 2


class Printer(io.RawIOBase):
    def __init__(self, show: Callable[[str], None]) -> None:
        self.show = show
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        self.show(self.decoder.decode(bytes(data)))
        return len(data)

    def close(self) -> None:
        """It stays open, since a wrapper that is dropped closes what it wraps."""

    def fileno(self) -> int:
        """harness.ts passes this on too. It is a copy, for the same reason."""
        return os.dup(STANDARD_ERROR)


def open_streams(show: Callable[[str], None]) -> None:
    def stream() -> io.TextIOWrapper:
        return io.TextIOWrapper(Printer(show), "utf-8", "replace", line_buffering=True)

    sys.stdout = sys.__stdout__ = stream()
    sys.stderr = sys.__stderr__ = stream()
    sys.stdin = io.TextIOWrapper(io.BytesIO())


def flush_streams() -> None:
    """The learner may have detached any of them, or put anything in its place."""
    for stream in (sys.__stdout__, sys.__stderr__, sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()
            # So that a line is seen even if the solution never returns.
            if not stream.line_buffering:
                stream.reconfigure(line_buffering=True)
