"""Measures the judge against its speed targets, and prints a Markdown table."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lab import REPOSITORY, Lab, Row, run
from languages import LANGUAGE_TARGETS
from server import SERVER_TARGETS
from similar import SIMILAR_TARGETS
from targets import TARGETS as OTHER_TARGETS

TARGETS = LANGUAGE_TARGETS | OTHER_TARGETS | SERVER_TARGETS | SIMILAR_TARGETS


def build() -> Path:
    folder = REPOSITORY / "build"
    helpers = ["cmake", "--build", str(folder), "--target", "bench_compare", "bench_spawn"]
    subprocess.run([REPOSITORY / "scripts/build"], check=True)
    subprocess.run(helpers, check=True, stdout=sys.stderr)
    return folder


def describe_machine() -> str:
    cores = len(os.sched_getaffinity(0))
    kernel = ".".join(platform.release().split(".")[:2])
    compiler = run(["g++", "-dumpfullversion"]).output.strip()
    return f"{cores} cores, {platform.machine()}, Linux {kernel}, g++ {compiler}."


def table_line(row: Row) -> str:
    cells = [row.what, row.measured, row.baseline, row.ratio_text(), row.goal_text()]
    return "| " + " | ".join(cells) + " |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="any of " + ", ".join(TARGETS))
    parser.add_argument("--build", type=Path, metavar="DIR", help="use this build as it is")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in TARGETS:
            parser.error(f"unknown name {name!r}; use any of {', '.join(TARGETS)}")

    folder = (arguments.build or build()).resolve()
    rows: list[Row] = []
    for name in arguments.names or TARGETS:
        started = time.monotonic()
        print(f"{name}: ", end="", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(prefix="judge-benchmark-") as scratch:
            rows += TARGETS[name](Lab(folder, Path(scratch)))
        print(f"{time.monotonic() - started:.0f} s", file=sys.stderr)

    print(describe_machine() + "\n")
    print("| Measurement | judge | Against | Ratio | Target |\n|---|---|---|---|---|")
    print("\n".join(map(table_line, rows)))
    return 0 if all(row.is_met() for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
