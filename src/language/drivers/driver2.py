"""Runs a Python 2 solution as the judge does. It takes the arguments of driver.py."""

import ast
import io
import os
import re
import sys
import threading
import time
import traceback

SOLUTION = "stonehop_solution.py"

# LeetCode's order. `__builtin__` comes last, or `math.pow` and `re.compile` would shadow its own.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys __builtin__"


def parse():
    with io.open(SOLUTION, encoding="utf-8") as file:
        # The text is UTF-8 by now, whatever it declares.
        text = re.sub(r"(#.*)coding[:=]", r"\1", file.read())
    return ast.parse(b"\xef\xbb\xbf" + text.encode("utf-8"), SOLUTION)


def load(method):
    """Runs the file without the tests that it makes of itself. Returns the method."""
    names = {"__name__": "solution"}
    for module in MODULES.split():
        exec("from %s import *" % module, names)
    exec("import array, " + ", ".join(MODULES.split()), names)
    tree = parse()
    definitions = (ast.ClassDef, ast.FunctionDef)
    tree.body = [it for it in tree.body if isinstance(it, definitions) or repr(method) not in ast.dump(it)]
    exec(compile(tree, SOLUTION, "exec"), names)
    for name in sorted(names, key=lambda name: name != "Solution"):
        if hasattr(names[name], method):
            return lambda *arguments: getattr(names[name](), method)(*arguments)
    return names[method]


def answer(puzzle, method, cases, answers, output):
    if output == "hide":
        sys.stdout = open(os.devnull, "w")
    solve = load(method)
    with open(cases) as lines, open(answers, "a", 0) as out:
        out.write("\n")
        for line in lines:
            numbers = [int(number) for number in line.split()]
            start = time.clock()
            result = solve(numbers) if puzzle == "frog" else solve(*numbers)
            text = repr(result).rstrip("L").replace("\n", " ")
            out.write("%d %s\n" % ((time.clock() - start) * 1e6, text))


def run(mode, *arguments):
    try:
        if mode == "program":
            exec(compile(parse(), SOLUTION, "exec"), {"__name__": "__main__"})
        else:
            answer(mode, *arguments)
    except SystemExit as ending:
        if ending.code:
            os._exit(ending.code if isinstance(ending.code, int) else 1)
    except Exception as error:
        lines = [frame[1] for frame in traceback.extract_tb(sys.exc_info()[2]) if frame[0] == SOLUTION]
        sys.stderr.write("\nstonehop error: %s: %s\n" % (type(error).__name__, error))
        sys.stderr.write("%s:%d\n" % (SOLUTION, lines[-1] if lines else 0))
        os._exit(1)


if sys.argv[1] == "compile":
    try:
        compile(parse(), SOLUTION, "exec")
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(SyntaxError, error)))
else:
    sys.path += filter(None, [os.environ.get("STONEHOP_BESIDE")])
    sys.setrecursionlimit(200000)
    threading.stack_size(255 << 20)
    thread = threading.Thread(target=run, args=sys.argv[1:])
    thread.start()
    thread.join()
