"""Pauses Python just before it opens the program, and makes a copy of itself for each run.

sandbox/runner/fork_server.hpp describes the exchange with the runner. A copy returns from serve(),
and Python then runs the program in its usual way, so no frame of this file is on the stack.
"""

import _socket
import atexit
import ctypes
import gc
import os
import struct
import sys
from _weakref import ReferenceType

KILL_PIPE, CONTROL = 3, 4
HANDOVER = struct.Struct("5I")
LONGEST_MESSAGE = 16 << 10
INSTRUCTION_BYTES = 8
PR_SET_PDEATHSIG, SIGKILL, SECCOMP_SET_MODE_FILTER = 1, 9, 1
# Listing the objects of a larger heap could change a program's peak memory.
MOST_BLOCKS_TO_LIST = 200_000

libc = ctypes.CDLL(None)
prctl, syscall, fflush = libc.prctl, libc.syscall, libc.fflush
prctl.argtypes = [ctypes.c_int, ctypes.c_long]
syscall.argtypes = [ctypes.c_long, ctypes.c_long, ctypes.c_long, ctypes.c_void_p]
runner = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, CONTROL)
first_loader = sys.modules["__main__"].__loader__
# A reference to a stream would change when it is freed, and so flushed.
first_streams = (id(sys.stdout), id(sys.stderr))
hidden_modules: "list[object]" = []
made_after_freezing: "list[object]" = []


class Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def receive(count: int) -> "tuple[bytes, list[int]]":
    """Returns a message and its descriptors. Raises an exception if the runner has ended."""
    message, [(_, _, descriptors)], _, _ = runner.recvmsg(
        LONGEST_MESSAGE, _socket.CMSG_SPACE(4 * count)
    )
    return message, list(struct.unpack(f"{count}i", descriptors))


def fork_on_request() -> None:
    """Returns only in a copy, whose own socket then takes the place of the server's."""
    while True:
        _, [channel] = receive(1)
        middle = os.fork()
        if middle == 0:
            copy = os.fork()
            if copy == 0:
                os.dup2(channel, CONTROL)
                os.close(channel)
                return
            os.write(channel, struct.pack("i", copy))
            os._exit(0)
        os.waitpid(middle, 0)
        os.write(channel, b"+")
        os.close(channel)


def become_the_program() -> None:
    os.close(KILL_PIPE)
    message, descriptors = receive(4)
    landlock, seccomp, flags, length, argument_count = HANDOVER.unpack_from(message)
    filter_end = HANDOVER.size + length * INSTRUCTION_BYTES
    restrictions = Filter(length, message[HANDOVER.size:filter_end])
    if (
        prctl(PR_SET_PDEATHSIG, SIGKILL)
        or syscall(landlock, descriptors[3], 0, None)
        or syscall(seccomp, SECCOMP_SET_MODE_FILTER, flags, ctypes.addressof(restrictions))
    ):
        raise OSError("cannot restrict a copy")
    for stream in range(3):
        os.dup2(descriptors[stream], stream)
    for descriptor in descriptors:
        os.close(descriptor)

    words = [os.fsdecode(word) for word in message[filter_end:].split(b"\0")[:-1]]
    sys.argv += words[:argument_count]
    getattr(sys, "orig_argv", []).extend(words[:argument_count])
    for variable in words[argument_count:]:
        name, _, value = variable.partition("=")
        os.environ[name] = value
    os.write(CONTROL, b"+")
    runner.close()


def freeing_may_run_code() -> bool:
    """Whether the program left an open file, a generator, or anything else with a finalizer."""
    if sys.getallocatedblocks() > MOST_BLOCKS_TO_LIST:
        return True
    objects = gc.get_objects()
    if not any(each is made_after_freezing[0] for each in objects):
        return True  # The program has called gc.freeze(), which hides its objects.
    callbacks = [each.__callback__ for each in objects if type(each) is ReferenceType]
    return any(hasattr(kind, "__del__") for kind in set(map(type, objects))) or any(
        hasattr(callback, "__code__") for callback in callbacks
    )


def ran_to_its_end() -> bool:
    """Up to 3.12, Python removes these two names after the last line, but not after sys.exit().
    Later versions leave no sign of the exit code."""
    main = vars(sys.modules["__main__"])
    return (
        sys.version_info < (3, 13)
        and main.get("__loader__", first_loader) is not first_loader
        and "__file__" not in main
        and "__cached__" not in main
        and not hasattr(sys, "last_value")
    )


def exit_without_freeing() -> None:
    """Freeing the interpreter's objects would copy most of its memory, at twice the cost of a short
    run. This runs after the program's threads and exit handlers, and skips the rest if nothing
    could tell the difference."""
    try:
        if freeing_may_run_code() or (id(sys.stdout), id(sys.stderr)) != first_streams:
            gc.unfreeze()
        elif ran_to_its_end():
            sys.stdout.flush()
            sys.stderr.flush()
            fflush(None)
            os._exit(0)
    except Exception:
        gc.unfreeze()  # As when a stream is closed. Python's own exit knows what to say.


def serve(modules_at_start: "set[str]") -> None:
    try:
        # PyPy imports more modules on its first foreign call, which each copy would have to repeat.
        syscall(-1, 0, 0, ctypes.addressof(Filter(0, b"")))
        added = {name: sys.modules[name] for name in set(sys.modules) - modules_at_start}
        hidden_modules.extend(added.values())
        if sys.implementation.name == "cpython":
            atexit.register(exit_without_freeing)
            gc.freeze()
            made_after_freezing.append([])
        # A pipe that stayed open here would let one copy leave a message for the next.
        null = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(null, stream)
        os.close(null)
        fork_on_request()
        become_the_program()
        for name in added:
            del sys.modules[name]
    except BaseException:
        # Python ignores an exception from sitecustomize, and would go on to run the program.
        os._exit(1)
