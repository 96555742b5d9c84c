"""Pyodide's standard library has no bytecode, so most of a start goes on compiling it."""

import importlib.util
import io
import marshal
import sys
import zipfile
import zipimport
from pathlib import Path

# The flags that say "never compare this with its source", and the source's hash, left blank.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompiled_library() -> bytes:
    """A copy of the library's zip, with bytecode for every module imported so far."""
    [path] = [entry for entry in sys.path if entry.endswith(".zip")]
    files = {
        module.__file__
        for module in sys.modules.values()
        if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter)
    }
    copy = io.BytesIO(Path(path).read_bytes())
    with zipfile.ZipFile(copy, "a") as library:
        for file in files:
            name = file.removeprefix(f"{path}/")
            code = compile(library.read(name), file, "exec", dont_inherit=True)
            library.writestr(f"{name}c", HEADER + marshal.dumps(code))
    return copy.getvalue()
