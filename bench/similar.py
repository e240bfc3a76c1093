"""`judge similar` on large classes."""

import json
import random
import resource
import statistics
from collections.abc import Callable
from pathlib import Path

from lab import Lab, Row, against, duration, require
from random_programs import DISGUISES, random_program, source

COPIES = 10


def write_class(lab: Lab, size: int, identical: int) -> Path:
    chance = random.Random(size)
    programs = [random_program(chance) for _ in range(size - COPIES - identical)]
    texts = [source(program, "cpp") for program in programs]
    texts += [source(program, "cpp", DISGUISES) for program in programs[:COPIES]]
    texts += [source(random_program(chance), "cpp")] * identical
    for number, text in enumerate(texts):
        file = lab.write(f"{size}-{identical}/s{number:05}.cpp", text)
    return file.parent


def measure(lab: Lab, folder: Path) -> tuple[float, float]:
    """Returns the CPU seconds and the peak of memory in MB."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    finished = lab.judge("similar", folder, "-C", lab.folder / "course", "--format", "json",
                         "--report", lab.folder / "similar.html", watch_memory=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    flagged = sum(pair["flagged"] for pair in json.loads(finished.output)["pairs"])
    require(flagged == COPIES, f"{flagged} pairs were flagged, and {COPIES} are copies")
    return sum(after[:2]) - sum(before[:2]), finished.peak_kb / 1024


def medians(lab: Lab, folder: Path) -> tuple[float, float]:
    runs = [measure(lab, folder) for _ in range(3)]
    return statistics.median(run[0] for run in runs), statistics.median(run[1] for run in runs)


def large_classes(lab: Lab) -> list[Row]:
    lab.write("course/problems/sum/problem.yaml", "cases: [{input: 1, output: 1}]\n")
    rows = []
    for label, share in (("different", 0), ("90% identical", 0.9)):
        folders = [write_class(lab, size, int(size * share)) for size in (1000, 10_000)]
        (seconds, memory), (more_seconds, more_memory) = (medians(lab, one) for one in folders)
        rows += [
            Row(f"Comparing 1,000 submissions, {label}: CPU time", duration(seconds), "2 s",
                seconds / 2, at_most=1),
            against(f"Comparing 10,000, {label}: CPU time", more_seconds, "1,000", seconds,
                    at_most=20),
            Row(f"Comparing 10,000, {label}: memory", f"{more_memory:.0f} MB",
                f"1,000, {memory:.0f} MB", more_memory / memory, at_most=20),
        ]
    return rows


SIMILAR_TARGETS: dict[str, Callable[[Lab], list[Row]]] = {"similar": large_classes}
