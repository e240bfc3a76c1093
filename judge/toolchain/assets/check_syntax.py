"""Compiles a file without running it. An error names that file alone, not this script."""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
