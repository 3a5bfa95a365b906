"""on_files.py SOLUTION FOLDER: a plain judge. Exits 0 if the solution passes every test in the folder."""

import collections
import contextlib
import functools
import io
import pathlib
import signal
import sys

source = pathlib.Path(sys.argv[1]).read_text()
names = {"List": list, "defaultdict": collections.defaultdict, "cache": functools.cache}
sys.setrecursionlimit(10_000)
if "canCross" in source:
    exec(source, names)
for case in sorted(pathlib.Path(sys.argv[2]).glob("*.in")):
    sys.stdin = io.StringIO(case.read_text())
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        if "canCross" in source:
            signal.setitimer(signal.ITIMER_VIRTUAL, 2.5)
            got = str(names["Solution"]().canCross([int(stone) for stone in sys.stdin.read().split()[1:]]))
        else:
            signal.setitimer(signal.ITIMER_VIRTUAL, 5)
            exec(source, {})
            got = printed.getvalue()
    if got.strip().lower() != case.with_suffix(".out").read_text().strip():
        sys.exit(f"wrong on {case.name}")
