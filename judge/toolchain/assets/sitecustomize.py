"""Python imports this before every program. It hides the distribution's file of the same name,
which may start a crash reporter.

In Python 3.12 and 3.13, sys.setrecursionlimit does not apply to a recursion that passes through C
code, such as lru_cache or max(). That stops at about 3,000 calls. This raises the second limit too.
"""

import os
import sys

# Where py_recursion_limit is in a thread's state, counted in ints. c_recursion_remaining is next.
LIMIT_INDEX = {(3, 12): 8, (3, 13): 12}.get(sys.version_info[:2], 0)
# A call through lru_cache takes three. Python 3.13 also frees nested objects up to this depth by
# recursion, so a higher number would cost a long linked list much more stack.
MOST_C_CALLS = 600_000

set_python_limit = sys.setrecursionlimit


def raise_c_limit() -> None:
    try:
        import ctypes
    except ImportError:
        return
    returns_ints = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int))
    state = returns_ints(("PyThreadState_Get", ctypes.pythonapi))()
    limit = sys.getrecursionlimit()
    if state[LIMIT_INDEX] == limit:
        state[LIMIT_INDEX + 1] = max(state[LIMIT_INDEX + 1], min(3 * limit, MOST_C_CALLS))


def start_thread(*_: object) -> None:
    sys.setprofile(None)
    raise_c_limit()


def set_both_limits(limit: int) -> None:
    import threading

    set_python_limit(limit)
    raise_c_limit()
    threading.setprofile(start_thread)


def add_module_folders(folders: "list[str]") -> None:
    """Lets a program of several files import them, but not in place of a standard module."""
    installed = [at for at, path in enumerate(sys.path) if path.endswith("-packages")]
    end = min(installed, default=len(sys.path))
    # Python is about to put the script's folder first. That entry is made to find nothing, and the
    # folder is added after the standard ones with another spelling.
    sys.path[end:end] = [folder + "/" for folder in folders]
    for folder in folders:
        sys.path_importer_cache[os.path.realpath(folder)] = None


def become_fork_server() -> None:
    modules = set(sys.modules)
    try:
        from judge_fork_server import serve
    except BaseException:
        os._exit(1)  # The runner then starts the program in the usual way.
    serve(modules)


if "JUDGE_MODULE_FOLDERS" in os.environ:
    add_module_folders(os.environ.pop("JUDGE_MODULE_FOLDERS").split("\n"))
if LIMIT_INDEX and sys.implementation.name == "cpython":
    sys.setrecursionlimit = set_both_limits
if os.environ.pop("JUDGE_FORK_SERVER", None):
    become_fork_server()
