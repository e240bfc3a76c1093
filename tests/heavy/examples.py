"""Grades a right and a wrong student on the examples, their pack and their Gradescope bundle."""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

EXAMPLES = Path("examples").resolve()


def run(*words, codes=(0,)):
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    assert done.returncode in codes, f"{words}: {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def hand_in(judge, folder):
    """Gives each student one of the sample submissions of each problem."""
    verified = json.loads(run(judge, "verify", "-C", EXAMPLES, "--format", "json"))
    for problem in verified["problems"]:
        for student in ("right", "wrong"):
            sample = next(
                Path(one["path"])
                for one in problem["submissions"]
                if (one["verdict"] == "AC") == (student == "right")
            )
            place = folder / student / problem["id"]
            if sample.is_dir():
                shutil.copytree(sample, place)
            else:
                place.mkdir(parents=True)
                shutil.copy(sample, place)


def results_of(*command):
    report = json.loads(run(*command, "--format", "json", codes=(0, 1)))
    return {(one["student"], one["problem"]): one for one in report["submissions"]}


def visible_verdicts(result):
    shown = {one["name"] for one in result["sets"] if not one["hidden"]}
    return [(one["name"], one["verdict"]) for one in result["cases"] if one["set"] in shown]


def check_pack(judge, folder, direct):
    run(judge, "pack", "-C", EXAMPLES, "-o", folder / "pack")
    pack = folder / "pack"
    packed = results_of("sh", pack / "judge", "grade", "-C", pack, folder / "class")
    assert packed.keys() == direct.keys()
    for key, result in packed.items():
        assert not any(one["hidden"] for one in result["sets"]), key
        assert visible_verdicts(result) == visible_verdicts(direct[key]), key


def check_gradescope(judge, folder, direct):
    top = folder / "autograder"
    run(judge, "pack", "-C", EXAMPLES, "--for", "gradescope", "-o", folder / "bundle.zip")
    shutil.unpack_archive(folder / "bundle.zip", top / "source")
    run("bash", top / "source/setup.sh")
    shutil.copy(top / "source/run_autograder", top)
    for student in ("right", "wrong"):
        shutil.copytree(folder / "class" / student, top / "submission")
        run("bash", top / "run_autograder")
        score = json.loads((top / "results/results.json").read_text())["score"]
        wanted = sum(one["score"] for key, one in direct.items() if key[0] == student)
        assert abs(score - wanted) < 0.005, f"{student}: {score} on Gradescope, not {wanted}"
        shutil.rmtree(top / "submission")


def main(judge):
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        folder = Path(scratch)
        hand_in(judge, folder / "class")
        direct = results_of(judge, "grade", "-C", EXAMPLES, folder / "class")
        assert len(direct) == 2 * len(list((EXAMPLES / "problems").iterdir()))
        for (student, problem), result in direct.items():
            assert (result["score"] == 100) == (student == "right"), (student, problem)
        checks = [pool.submit(one, judge, folder, direct) for one in (check_pack, check_gradescope)]
        for check in checks:
            check.result()
    print(f"{len(direct)} submissions get the same results from the course and from its bundles")


main(sys.argv[1])
