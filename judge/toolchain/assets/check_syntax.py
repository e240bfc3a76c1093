"""Compiles files without running them. An error names its file alone, not this script."""

import sys

sys.tracebacklimit = 0
for name in sys.argv[1:]:
    with open(name, "rb") as source:
        compile(source.read(), name, "exec")
