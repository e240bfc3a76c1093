#!/usr/bin/env python3
"""Classroom 50 runs this in a student's checkout, and reads the result.json that it leaves."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent


def remove(path):
    """A student may have committed a file, a link or a folder of this name."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()


def grade(work):
    command = [
        *("sh", BUNDLE / "judge", "grade", ".", "-C", BUNDLE),
        *("--assignment", "@ASSIGNMENT@"),
        *("--stop-after", "@SECONDS@"),
        "--student=" + (os.environ.get("OWNER") or os.environ.get("USERNAME") or "student"),
        *("--report", f"classroom50={work / 'result.json'}"),
        *("--report", f"markdown={work / 'release-body.md'}"),
    ]
    folders = {"JUDGE_PROGRAM_DIR": str(work / "program"), "JUDGE_CACHE_DIR": str(work / "cache")}
    # The log quotes the student's text, which the runner must not take for commands.
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    finished = subprocess.run(
        command, env={**os.environ, **folders}, stderr=subprocess.STDOUT, check=False
    )
    print(f"::{token}::", flush=True)
    return finished.returncode


def main():
    outputs = ["result.json", "release-body.md"]
    for name in outputs:
        remove(Path(name))
    with tempfile.TemporaryDirectory(dir=os.environ.get("RUNNER_TEMP")) as folder:
        status = grade(Path(folder))
        # 1 is a submission that failed. Anything else is not the student's fault, and is no grade.
        if status not in (0, 1):
            return status
        for name in outputs:
            shutil.copyfile(Path(folder) / name, name)
    return 0


if __name__ == "__main__":
    sys.exit(main())
