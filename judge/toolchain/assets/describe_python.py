"""Prints an interpreter's version, its real path, and the paths that it needs to start."""

import os
import sys

if hasattr(sys, "pypy_version_info"):
    print("PyPy %d.%d.%d" % sys.pypy_version_info[:3], "(Python %d.%d)" % sys.version_info[:2])
else:
    print("Python %d.%d.%d" % sys.version_info[:3])
print(sys.executable)
print(os.path.join(sys.prefix, "pyvenv.cfg"))
# An editable install puts a project's folder on the path, and that may hold anything.
homes = tuple(os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix))
for entry in sys.path:
    if entry.startswith(homes) and "/lib" in entry:
        print(entry)
