#include "intake/standard_modules.hpp"

#include <string>

#include "support/text.hpp"

namespace judge::intake {
namespace {

// The public names of sys.stdlib_module_names that Python 3.11 to 3.13 all have on Linux.
constexpr std::string_view standard_modules =
    " __future__ "
    "abc antigravity argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 "
    "cProfile calendar cmath cmd code codecs codeop collections colorsys compileall concurrent "
    "configparser contextlib contextvars copy copyreg csv ctypes curses dataclasses datetime "
    "dbm decimal difflib dis doctest email encodings ensurepip enum errno faulthandler fcntl "
    "filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext "
    "glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib importlib inspect io "
    "ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math "
    "mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers opcode "
    "operator optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix "
    "posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue "
    "quopri random re readline reprlib resource rlcompleter runpy sched secrets select "
    "selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile "
    "sre_constants sre_parse ssl stat statistics string stringprep struct subprocess symtable "
    "sys sysconfig syslog tabnanny tarfile tempfile termios textwrap this threading time timeit "
    "tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types "
    "typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser wsgiref xml "
    "xmlrpc zipapp zipfile zipimport zlib zoneinfo ";

}  // namespace

bool is_standard_python_module(std::string_view name) {
  return contains(standard_modules, ' ' + std::string{name} + ' ');
}

}  // namespace judge::intake
