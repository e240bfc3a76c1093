"""Lists the tests of a pytest file, or runs one. See toolchain/unit_report.hpp for what it reads
and writes. Its arguments are the file's path from here, and the folder that has pytest.
"""

import os
import sys

TOP = os.path.dirname(os.path.abspath(__file__))
TEST_FILE = os.path.join(TOP, sys.argv[1])
FOLDER = os.path.dirname(TEST_FILE)
if sys.argv[2] not in sys.path:
    sys.path.append(sys.argv[2])
# The submission's modules must not stand in for those that pytest starts with.
WHOLE_PATH = list(sys.path)
sys.path[:] = [entry for entry in sys.path if not entry.startswith(TOP)]
# sitecustomize.py hides the folder under this name, by which pytest looks for asserts to explain.
sys.path_importer_cache.pop(FOLDER, None)

SETTINGS_FILES = ["pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"]


def main() -> None:
    import importlib
    import io
    import time
    import traceback
    from typing import Any, Generator, List, Optional

    token, _, wanted = sys.stdin.read().partition("\n")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    records = os.fdopen(os.dup(2), "w", errors="backslashreplace")
    output = sys.stdout
    del sys.argv[1:]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    pytest = importlib.import_module("pytest")

    def record(kind: str, text: object = "") -> None:
        print(token, kind, " ".join(str(text)[:1000].split()), file=records, flush=True)

    def is_own(frame: traceback.FrameSummary) -> bool:
        return frame.filename.startswith(FOLDER + os.sep)

    def own_frames_only(trace: Optional[traceback.TracebackException]) -> None:
        if trace is not None:
            trace.stack[:] = [frame for frame in trace.stack if is_own(frame)]
            own_frames_only(trace.__cause__)
            own_frames_only(trace.__context__)

    def name_of(item: Any) -> str:
        return str(item.nodeid.partition("::")[2])

    def is_disabled(item: Any) -> bool:
        expects_failure = any(
            not mark.args and "condition" not in mark.kwargs for mark in item.iter_markers("xfail")
        )
        by_unittest = any(
            getattr(getattr(item, owner, None), mark, False)
            for owner in ("cls", "function")
            for mark in ("__unittest_skip__", "__unittest_expecting_failure__")
        )
        return expects_failure or by_unittest or item.get_closest_marker("skip") is not None

    class Plugin:
        def __init__(self) -> None:
            self.passed = False
            self.failed = False
            self.skipped = False
            self.faults: List[List[str]] = []

        def explain(self, error: BaseException) -> None:
            # pytest wraps what goes wrong while a file is imported.
            if type(error).__name__ in ("CollectError", "ConftestImportFailure"):
                error = error.__cause__ or error
            trace = traceback.TracebackException.from_exception(error)
            own_frames_only(trace)
            last = trace.stack[-1] if trace.stack else None
            place = f"{last.filename}:{last.lineno}: " if last else ""
            if not isinstance(error, (AssertionError, pytest.fail.Exception)):
                records.writelines(trace.format())
                self.faults.append(["crashed", place + list(trace.format_exception_only())[-1]])
                return
            lines = [
                line for line in str(error).splitlines()
                if line.strip() and "Use -v to get" not in line and "use '-vv' to show" not in line
            ] or ["an assertion failed"]
            print(place + (last and last.line or ""), *lines, sep="\n", file=records)
            where = [line.lstrip(" +") for line in lines[1:] if line.startswith(" +")]
            asserts = [line for line in lines[1:2] if line.startswith("assert ")]
            self.faults.append(["failed", place + ", ".join(lines[:1] + asserts + where)])

        def end(self, status: int) -> None:
            if not output.closed:
                output.flush()
            if self.faults:
                record(*self.faults[0])
            elif self.failed:
                record("failed", "the test failed")
            elif self.skipped:
                record("skipped")
            elif status == pytest.ExitCode.USAGE_ERROR:
                record("crashed", "the tests could not be loaded")
            elif status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
                record("passed" if self.passed else "missing")
            # A thread that the submission left running must not keep the test from ending.
            os._exit(int(bool(self.faults) and self.faults[0][0] == "crashed"))

        # A conftest.py may import the submission.
        def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
            record("started", round(time.process_time() * 1e6))
            sys.path[:] = WHOLE_PATH
            outcome = yield
            if outcome.excinfo:
                self.explain(outcome.excinfo[1])
                self.end(pytest.ExitCode.USAGE_ERROR)

        # pytest's own report goes to whatever is standard output between these two.
        def pytest_configure(self) -> None:
            sys.stdout = io.StringIO()

        def pytest_sessionstart(self) -> None:
            sys.stdout = output

        def pytest_collectreport(self, report: Any) -> None:
            self.failed |= report.failed
            self.skipped |= report.skipped

        def pytest_runtestloop(self, session: Any) -> None:
            if not wanted:
                for item in session.items:
                    kind = "disabled" if is_disabled(item) else "test"
                    print(token, kind, name_of(item), file=output)
                self.passed = True
            session.items[:] = [item for item in session.items if name_of(item) == wanted]

        def pytest_runtest_logreport(self, report: Any) -> None:
            self.pytest_collectreport(report)
            self.passed |= report.passed and report.when == "call"

        def pytest_keyboard_interrupt(self) -> None:
            self.end(pytest.ExitCode.INTERRUPTED)

        def pytest_exception_interact(self, call: Any) -> None:
            self.explain(call.excinfo.value)

    candidates = [os.path.join(FOLDER, name) for name in SETTINGS_FILES]
    settings = next(filter(os.path.isfile, candidates), os.devnull)
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_load_initial_conftests)
    plugin = Plugin()
    status = pytest.main(
        [TEST_FILE, "-c", settings, "--rootdir", FOLDER, "--confcutdir", FOLDER, "-o", "addopts=",
         "--basetemp", os.path.abspath(".pytest"), "--capture=no", "--tb=no", "--color=no",
         "--import-mode=importlib", "-p", "no:cacheprovider", "-p", "no:faulthandler"],
        plugins=[plugin],
    )
    plugin.end(status)


main()
