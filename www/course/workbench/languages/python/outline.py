"""What the recorder needs to know of a program's structure, from its syntax tree.

    3  for r in range(25):
    4      grid.append([0]
    5                  * 25)

Lines 4 and 5 are one statement, so `statements` maps both to 4. The loop only fills a table, so
`fills` maps all three to 3, and the recorder may skip its later turns.
"""

import ast

# Loading a program to record it turns `if a < b:` into `if __tested__(a < b):`.
TESTED = "__tested__"


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        # For each line of a statement, or of a block's heading, the line that stands for it.
        self.statements: dict[int, int] = {}
        # For each line of a loop that only fills a table, the first line of the outermost.
        self.fills: dict[int, int] = {}
        # Outer statements come first.
        for node in ast.walk(tree):
            if not isinstance(node, ast.stmt):
                continue
            for line in own_lines(node):
                self.statements.setdefault(line, node.lineno)
            if isinstance(node, ast.For) and only_fills(node):
                for line in range(node.lineno, node.end_lineno + 1):
                    self.fills.setdefault(line, node.lineno)


def note_tests(tree: ast.Module) -> None:
    """Has each `if`, `elif` and `while` report whether its test held."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.If | ast.While):
            call = ast.Call(ast.Name(TESTED), [node.test])
            node.test = ast.copy_location(call, node.test)
    ast.fix_missing_locations(tree)


def own_lines(node: ast.stmt) -> range:
    """The lines of a statement, without those of any block under it."""
    if isinstance(node, ast.If | ast.While | ast.For):
        heading = node.iter if isinstance(node, ast.For) else node.test
        return range(node.lineno, heading.end_lineno + 1)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        first = min(part.lineno for part in [node, *node.decorator_list])
        return range(first, node.lineno + 1)
    is_block = isinstance(node, ast.Match) or hasattr(node, "body")
    return range(node.lineno, (node.lineno if is_block else node.end_lineno) + 1)


def only_fills(node: ast.stmt) -> bool:
    """Whether it does nothing but store or append blank values."""
    if isinstance(node, ast.For):
        return all(map(only_fills, node.body))
    if isinstance(node, ast.Assign):
        return is_blank(node.value)
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr="append"), [value])):
            return is_blank(value)
    return False


def is_blank(value: ast.expr) -> bool:
    """Such as `0` or `[0] * n`: it reads no table, and calls only what makes one."""
    for part in ast.walk(value):
        match part:
            case ast.Call(ast.Name("range" | "float" | "list" | "dict")):
                pass
            case ast.Call() | ast.Subscript():
                return False
    return True
