"""Runs a Python solution as the judge does.

driver.py compile | program | frog|slabs METHOD CASES ANSWERS
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # Importing `typing` would slow down every start of a program.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import TracebackType
    from typing import Any

SOLUTION = "stonehop_solution.py"
FRAMES_SHOWN = 4

# LeetCode's order. `builtins` comes last, or `math.pow` and `re.compile` would shadow its own.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins"
).split()


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Prints an exception with the innermost frames of the solution, and none of the driver."""
    import traceback

    frames = traceback.extract_tb(trace, -FRAMES_SHOWN)
    own = [frame for frame in frames if frame.filename == SOLUTION]
    lines = traceback.format_list(own) + traceback.format_exception_only(kind, error)
    print("".join(lines), end="", file=sys.__stderr__)


def ignore(*_arguments: object, **_options: object) -> None:
    """Stands in for `print`, so that debug output costs no time."""


def load(source: str, method: str) -> dict[str, Any]:
    """Runs the file's statements one by one, without the tests that it makes of itself."""
    import ast

    module = type(sys)("solution")
    sys.modules[module.__name__] = module
    names = vars(module)
    stars = "".join(f"from {name} import *\n" for name in MODULES)
    exec(f"{stars}import {', '.join(MODULES)}\nfrom typing import *", names)
    names["print"] = ignore
    flags = 0
    for statement in ast.parse(source).body:
        tree = ast.dump(statement)
        is_action = isinstance(statement, (ast.Expr, ast.Assert, ast.For, ast.While, ast.If))
        if is_action and f"'{method}'" in tree and f"FunctionDef(name='{method}'" not in tree:
            continue
        code = compile(ast.Module([statement], []), SOLUTION, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & annotations.compiler_flag
        try:
            exec(code, names)
        except (ImportError, EOFError, OSError, SystemExit):
            pass  # It needs the rest of a repository, or input. The method may do without.
        except Exception:
            if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                raise
    return names


def find(names: dict[str, Any], method: str) -> Callable[..., object]:
    """The method on a fresh object for each call, or else a plain function."""
    own = [value for value in names.values() if isinstance(value, type) and value.__module__ == "solution"]
    for owner in sorted(own, key=lambda owner: owner.__name__ != "Solution"):
        if hasattr(owner, method):
            return lambda *arguments: getattr(owner(), method)(*arguments)
    if method not in names:
        raise NameError(f"{method} is not defined")
    function: Callable[..., object] = names[method]
    return function


def main() -> None:
    sys.excepthook = report
    sys.setrecursionlimit(200_000)
    with open(SOLUTION, encoding="utf-8") as file:
        source = file.read()
    code = compile(source, SOLUTION, "exec", dont_inherit=True)
    mode, *rest = sys.argv[1:]
    sys.argv = [SOLUTION]
    if mode == "program":
        program = type(sys)("__main__")
        sys.modules["__main__"] = program
        exec(code, vars(program))
    elif mode != "compile":
        method, cases, answers = rest
        solve = find(load(source, method), method)
        with open(cases, encoding="utf-8") as lines, open(answers, "a", encoding="utf-8") as out:
            for line in lines:
                numbers = [int(number) for number in line.split()]
                answer = solve(numbers) if mode == "frog" else solve(*numbers)
                print(repr(answer).replace("\n", " "), file=out, flush=True)


main()
