"""Timing commands, and the baselines that the judge is measured against."""

import json
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Union

REPOSITORY = Path(__file__).resolve().parent.parent
Command = Sequence[Union[str, Path]]


@dataclass
class Row:
    what: str
    measured: str
    baseline: str
    ratio: float
    at_most: Optional[float] = None
    faster_by: Optional[float] = None

    def is_met(self) -> bool:
        if self.faster_by:
            return self.ratio <= 1 / self.faster_by
        return self.at_most is None or self.ratio <= self.at_most

    def ratio_text(self) -> str:
        return f"{1 / self.ratio:.2f}× faster" if self.faster_by else f"{self.ratio:.3g}"

    def goal_text(self) -> str:
        verdict = "met" if self.is_met() else "**missed**"
        if self.faster_by:
            return f"{self.faster_by:g}× faster: {verdict}"
        return "" if self.at_most is None else f"at most {self.at_most:g}: {verdict}"


def duration(seconds: float) -> str:
    if seconds >= 999.5:
        return f"{seconds / 60:.3g} minutes"
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def against(what: str, seconds: float, baseline: str, base: float, **goal: float) -> Row:
    return Row(what, duration(seconds), f"{baseline}, {duration(base)}", seconds / base, **goal)


def require(condition: bool, otherwise: str) -> None:
    """A figure means nothing unless the work behind it was done, and done right."""
    if not condition:
        sys.exit(f"benchmark: {otherwise}")


def medians(repeats: int, *timers: Callable[[], float]) -> list[float]:
    """Takes the timers in turn, so that a slow spell of the machine touches them all alike."""
    rounds = [[timer() for timer in timers] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds)]


@dataclass
class Finished:
    seconds: float
    code: int
    output: str
    peak_kb: int


def watch_peak(pid: int, ended: threading.Event, peaks: list[int]) -> None:
    """Asks /proc, since the peak that wait4 gives includes every compiler below the process."""
    while not ended.wait(0.005):
        try:
            status = Path(f"/proc/{pid}/status").read_text()
        except OSError:
            return
        peaks += [int(line.split()[1]) for line in status.splitlines() if "VmHWM" in line]


def run(
    command: Command, codes: Sequence[int] = (0,), watch_memory: bool = False, **variables: str
) -> Finished:
    peaks, ended = [0], threading.Event()
    environment = os.environ | variables
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        if watch_memory:
            threading.Thread(target=watch_peak, args=(process.pid, ended, peaks)).start()
        output, errors = process.communicate()
    seconds = time.perf_counter() - started
    ended.set()
    said = (errors or output)[-2000:].decode(errors="replace")
    require(process.returncode in codes, f"{command[0]} exited with {process.returncode}: {said}")
    return Finished(seconds, process.returncode, output.decode(), max(peaks))


@dataclass
class Lab:
    """A build of the judge, and an empty folder to work in."""

    build: Path
    folder: Path
    cache: str = "cache"

    def write(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def judge(
        self, *words: Union[str, Path], codes: Sequence[int] = (0,), watch_memory: bool = False
    ) -> Finished:
        command = [self.build / "bin/judge", *words]
        return run(command, codes, watch_memory, JUDGE_CACHE_DIR=str(self.folder / self.cache))

    def ask(self, *words: Union[str, Path]) -> Any:
        return json.loads(self.judge(*words, "--format", "json", codes=(0, 1)).output)

    def compile(self, source: Path) -> Finished:
        """The compiler alone, with the judge's flags. The program lands beside the source."""
        flags = ["-O2", "-Wall", "-static", "-std=gnu++17"]
        return run(["g++", *flags, source, "-o", source.with_suffix("")], codes=(0, 1))

    def write_cases(self, cases: Sequence[tuple[str, str]]) -> list[Path]:
        for number, (_, answer) in enumerate(cases):
            self.write(f"cases/{number}.ans", answer)
        return [self.write(f"cases/{number}.in", text) for number, (text, _) in enumerate(cases)]

    def shell_loop(self, program: Path, wrapper: Command = ()) -> Finished:
        return run([REPOSITORY / "bench/loop.sh", program, self.folder / "cases", *wrapper])

    def bubblewrap(self) -> Optional[Command]:
        """Nothing where the kernel refuses it the namespaces that it needs."""
        words = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/"]
        works = subprocess.run([*words, "true"], capture_output=True, check=False).returncode == 0
        if not works:
            print("(bubblewrap does not work here; left out) ", end="", file=sys.stderr)
        return words if works else None
