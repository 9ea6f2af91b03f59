"""python -m benchmarks [CASE…] prints the table in docs/benchmarks.md."""

import compileall
import contextlib
import os
import sys
import tempfile

from benchmarks import cases
from benchmarks.building import building
from benchmarks.cases import HERE
from benchmarks.page import page

CASES = cases.CASES | {"building": building, "page": page}
names = sys.argv[1:] or list(CASES)
if unknown := [name for name in names if name not in CASES]:
    raise SystemExit(f"No benchmark {unknown[0]}. There are: {', '.join(CASES)}.")
os.environ["CARDKIT_LANG"] = "en"
# As pip does for every installed package, the peers included.
compileall.compile_dir(HERE.parent / "cardkit", quiet=1)

print("| work | measured | result | aim | holds |\n|---|---|---|---|---|")
with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    for name in names:
        for row in CASES[name]():
            result = f"{row.value:.{2 if row.value < 10 else 0}f}{row.unit}"
            print(
                "| " + " | ".join([row.work, row.figures, result, *row.verdict()]) + " |",
                flush=True,
            )
