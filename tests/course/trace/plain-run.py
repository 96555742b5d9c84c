"""Runs SOURCE on INPUT without the recorder, and prints what each statement did, as JSON.

A test's truth comes from evaluating it a second time, so the programs' tests have no side effects.
"""

import ast
import copy
import json
import sys

statements, tests, events, calls, running = {}, {}, [], [], {}
for node in ast.walk(ast.parse(SOURCE)):
    if isinstance(node, ast.stmt):
        heading = getattr(node, "test", None) if hasattr(node, "body") else None
        last = (heading or node).end_lineno if heading or not hasattr(node, "body") else node.lineno
        for line in range(node.lineno, last + 1):
            statements.setdefault(line, node.lineno)
        if heading:
            tests[node.lineno] = compile(ast.Expression(heading), "test", "eval")


def snapshot(frame):
    kinds = (int, float, list, tuple, str, dict)
    values = {name: one for name, one in frame.f_locals.items() if isinstance(one, kinds)}
    texts = {name: repr(one) for name, one in values.items()}
    ids = {name: id(one) for name, one in values.items()}
    for name, one in values.items():
        if isinstance(one, dict):
            values[name] = {str(key): member for key, member in one.items()}
    return {"values": copy.deepcopy(values), "texts": texts, "ids": ids}


def finish(frame, **more):
    if event := running.pop(frame, None):
        events.append({**event, "after": snapshot(frame), **more})


def on_event(frame, kind, given):
    if frame.f_code.co_filename != "program" or frame.f_code.co_name == "<genexpr>":
        return None
    line = statements.get(frame.f_lineno, frame.f_lineno)
    if kind == "call":
        given = list(frame.f_locals.values())[: frame.f_code.co_argcount]
        calls.append((frame.f_code, given))
        events.append({"line": line, "call": given, "times": calls.count(calls[-1])})
    elif kind == "return":
        finish(frame, returned=given)
    elif kind == "exception":
        finish(frame, raised=given[0].__name__)
    elif running.get(frame, {}).get("line") != line:
        finish(frame)
        running[frame] = {"line": line, "before": snapshot(frame)}
        if line in tests:
            running[frame]["held"] = bool(eval(tests[line], {**frame.f_globals, **frame.f_locals}))
    return on_event


program = {}
exec(compile(SOURCE, "program", "exec"), program)
sys.settrace(on_event)
program["knight_probability"](*INPUT)
sys.settrace(None)
print(json.dumps(events))
