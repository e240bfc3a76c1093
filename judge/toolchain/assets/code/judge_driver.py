"""Runs one `code` case with the submission's definitions in scope.

The submission is imported, so `if __name__ == "__main__"` is false. Its other top-level statements
run, since they may fill a table, but what they print is dropped. One that fails, exits or reads
standard input ends there, and the next one runs.
"""

from __future__ import annotations

import _ast
import atexit
import builtins
import errno
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader

TYPE_CHECKING = False  # Importing typing would slow every run.
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Iterator

FOLDER = os.path.dirname(__file__)
JUDGE_FILES = ("sitecustomize.py", "judge_fork_server.py")
CODE = "<code>"
USUAL_MODULES = """bisect collections copy datetime decimal fractions functools heapq io itertools
    json math operator os random re statistics string sys time""".split()

NOTHING = os.open(os.devnull, os.O_WRONLY)
skipped: list[str] = []
importing = 0


def parse(source: str | bytes, name: str) -> Any:
    return compile(source, name, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def nodes_in(node: Any) -> Iterator[Any]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, _ast.AST):
            waiting += [getattr(node, field, None) for field in node._fields]
            yield node


def statement(text: str, at: Any) -> Any:
    made = parse(text, CODE).body[0]
    for node in nodes_in(made):
        node.lineno = node.end_lineno = at.lineno
        node.col_offset = node.end_col_offset = 0
    return made


def stops() -> tuple[type[BaseException], ...]:
    """What no `except` of the submission may catch now: a refused read of standard input."""
    error = sys.exc_info()[1]
    refused = importing and isinstance(error, OSError) and error.errno == errno.EBADF
    return (OSError,) if refused else ()


def skip() -> None:
    _, error, trace = sys.exc_info()
    if trace and isinstance(error, Exception) and not stops():
        place = f"line {trace.tb_lineno} of {trace.tb_frame.f_code.co_filename}"
        skipped.append(f"Note: {place} was skipped after {type(error).__name__}: {error}")
    if importing:
        os.dup2(NOTHING, 0)  # open(0).read() closes it.


def guarded(body: list[Any]) -> list[Any]:
    """Lets each statement fail by itself."""
    result = []
    for one in body:
        if isinstance(one, _ast.ClassDef):
            one.body = guarded(one.body)
        is_text = isinstance(one, _ast.Expr) and isinstance(one.value, _ast.Constant)
        if is_text or (isinstance(one, _ast.ImportFrom) and one.module == "__future__"):
            result.append(one)
        else:
            result.append(statement("try: pass\nexcept: __judge_skip__()", one))
            result[-1].body = [one]
    return result


def kept_definitions(body: list[Any]) -> Iterator[Any]:
    """After `area = area(3)`, the name means the function again once the module has run."""
    for one in body:
        yield one
        if isinstance(one, (_ast.FunctionDef, _ast.ClassDef)):
            yield statement(f"__judge_defined__[{one.name!r}] = {one.name}", one)


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        if stream and not getattr(stream, "closed", False) and hasattr(stream, "flush"):
            stream.flush()


def join_threads() -> None:
    """A program may start its main in a thread, to get a larger stack."""
    threading = sys.modules.get("threading")
    if threading:
        for thread in threading.enumerate():
            waits_for_work = thread.daemon or thread.name.startswith("ThreadPoolExecutor")
            if not waits_for_work and thread is not threading.current_thread():
                thread.join()


class Loader(SourceFileLoader):
    """Imports a file of the submission."""

    def get_code(self, fullname: str) -> CodeType:
        tree = parse(self.get_data(self.path), self.path)
        for node in nodes_in(tree):
            if isinstance(node, _ast.Try) and node.handlers:
                first = statement("try: pass\nexcept __judge_stops__(): raise", node.handlers[0])
                node.handlers = first.handlers + node.handlers
        tree.body = guarded(list(kept_definitions(tree.body)))
        code: CodeType = compile(tree, self.path, "exec", dont_inherit=True)
        return code

    def exec_module(self, module: ModuleType) -> None:
        global importing
        scope = vars(module)
        scope["__judge_defined__"] = {}
        streams, end = (sys.stdin, sys.stdout, sys.stderr), os._exit
        flush()
        saved = [os.dup(number) for number in range(3)]
        for number in range(3):
            os.dup2(NOTHING, number)
        setattr(os, "_exit", sys.exit)
        importing += 1
        try:
            exec(self.get_code(self.name), scope)
            if importing == 1 and self.path == ENTRY:
                join_threads()
        finally:
            importing -= 1
            setattr(os, "_exit", end)
            flush()
            for number, kept in enumerate(saved):
                os.dup2(kept, number)
                os.close(kept)
            replaced.append((sys.stdin, sys.stdout, sys.stderr))
            sys.stdin, sys.stdout, sys.stderr = map(usable, streams, range(3))
        for name, definition in scope.pop("__judge_defined__").items():
            if name in scope and not callable(scope[name]):
                scope[name] = definition


# Streams that the submission put in place of the standard ones. Freeing one would close its file.
replaced: list[object] = []


def usable(stream: Any, number: int) -> Any:
    """exit() closes sys.stdin, and `with sys.stdout` closes that."""
    if not getattr(stream, "closed", False):
        return stream
    return open(number, "w" if number else "r", closefd=False)


class Finder:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        for finder in sys.meta_path:
            spec = None if finder is FINDER else finder.find_spec(name, path, target)
            if spec:
                origin = spec.origin or ""
                if origin.startswith(FOLDER + os.sep) and origin.endswith(".py"):
                    spec.loader = Loader(name, origin)
                return spec
        return None


def import_entry() -> ModuleType:
    # The name shows in what `print(type(x))` gives, so it must not depend on the file's.
    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = ENTRY
    sys.argv[0] = ENTRY
    folder = os.path.dirname(ENTRY)
    if folder + "/" not in sys.path:  # sitecustomize.py adds it for a program of several files.
        sys.path.insert(0, folder)
    standard = os.path.join(os.path.dirname(os.__file__), ENTRY_NAME)
    if not os.path.exists(standard) and not os.path.exists(standard + ".py"):
        sys.modules.setdefault(ENTRY_NAME, module)
    Loader(ENTRY_NAME, ENTRY).exec_module(module)
    return module


def defined_in(path: str, name: str) -> Iterator[object]:
    with open(path, "rb") as source:
        text = source.read()
    if name.encode() in text:
        for one in parse(text, path).body:
            if isinstance(one, (_ast.FunctionDef, _ast.ClassDef)) and one.name == name:
                yield getattr(import_module(os.path.basename(path)[:-3]), name)


def from_provided_files(name: str) -> Iterator[object]:
    for path in PROVIDED:
        if path != ENTRY_PATH:
            yield from defined_in(os.path.join(FOLDER, path), name)


def from_other_files(name: str) -> Iterator[object]:
    folder = os.path.dirname(ENTRY)
    for file in sorted(os.listdir(folder)):
        path = os.path.join(folder, file)
        if not file.endswith(".py") or path in (ENTRY, __file__) or file in JUDGE_FILES:
            continue
        if file[:-3] == name:
            yield import_module(name)
        yield from defined_in(path, name)


def further_names(tree: Any, scope: dict[str, Any]) -> dict[str, object]:
    """What the statements use and the entry file does not give them. Provided files win."""
    found: dict[str, object] = {}
    nodes = list(nodes_in(tree))
    for node in nodes:
        if isinstance(node, _ast.Attribute) and isinstance(node.value, _ast.Name):
            name = node.value.id
            if name in USUAL_MODULES and not (name in scope and hasattr(scope[name], node.attr)):
                found[name] = import_module(name)
    names = [node for node in nodes if isinstance(node, _ast.Name)]
    for name in sorted({node.id for node in names if isinstance(node.ctx, _ast.Load)}):
        given = next(from_provided_files(name), None)
        if given is not None:
            found[name] = given
        elif hasattr(builtins, name):
            # After `sum = a + b`, the statements still mean the function.
            if name in scope and not callable(scope[name]) and name in called_in(nodes):
                found[name] = getattr(builtins, name)
        elif name not in scope and name not in found:
            for value in from_other_files(name):
                found[name] = value
                break
    for node in nodes:
        for name in node.names if isinstance(node, _ast.Global) else []:
            found.pop(name, None)
    return found


def called_in(nodes: list[Any]) -> set[str]:
    calls = [node.func for node in nodes if isinstance(node, _ast.Call)]
    return {function.id for function in calls if isinstance(function, _ast.Name)}


def run(text: str, scope: dict[str, Any]) -> None:
    """Runs the statements as a function, so that their variables are not the submission's."""
    tree = parse(text, CODE)
    if not tree.body:
        return
    names = further_names(tree, scope)
    function = statement(f"def code({', '.join(names)}): pass", tree.body[0])
    function.name, function.body, tree.body = CODE, tree.body, [function]
    made: dict[str, Any] = {}
    exec(compile(tree, CODE, "exec", dont_inherit=True), scope, made)
    made[CODE](**names)


def report(error: BaseException, text: str) -> None:
    import linecache
    import traceback

    linecache.cache[CODE] = (len(text), None, text.splitlines(True), CODE)
    if isinstance(error, (NameError, AttributeError, ImportError)):
        for note in skipped[:3]:
            print(note, file=sys.stderr)
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def end_case() -> None:
    """What the submission's globals print when they are freed is no part of the case."""
    flush()
    os.dup2(NOTHING, 1)


def read(name: str) -> str:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read()


def main() -> None:
    text = read("judge_code_" + os.environ["JUDGE_CODE"])
    vars(builtins).update(__judge_skip__=skip, __judge_stops__=stops)
    sys.meta_path.insert(0, FINDER)
    try:
        scope = vars(import_entry())
        atexit.register(end_case)
        run(text, scope)
    except Exception as error:
        report(error, text)
        sys.exit(1)


FINDER = Finder()
# Paths are from this folder. Other files import the entry file under ENTRY_NAME.
ENTRY_PATH, ENTRY_NAME, *PROVIDED = read("judge_entry").split("\0")
ENTRY = os.path.join(FOLDER, ENTRY_PATH)

main()
