"""Runs probe.c inside a copy of Python's fork server."""

import ctypes
import gc
import sys

if not gc.get_freeze_count():
    sys.exit("this interpreter is not a copy of a fork server")
words = [word.encode() for word in sys.argv]
ctypes.CDLL("./probe.so").main(len(words), (ctypes.c_char_p * len(words))(*words))
