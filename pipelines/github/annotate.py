"""Reads a JSON report, sets the step's outputs, and annotates a student's compile errors."""

import json
import os
import re
import sys

MOST_ANNOTATIONS = 10  # GitHub shows no more for one step.
LONGEST_MESSAGE = 1000

# What follows the file's name in GCC's and javac's messages; then rustc's and Python's own forms.
ERROR_FORMS = [
    r"^NAME:(?P<line>\d+)(?::\d+)?: (?:fatal )?error: (?P<text>.*)",
    r"^error(?:\[\w+\])?: (?P<text>.*)\n *--> NAME:(?P<line>\d+)",
    r'^ *File "NAME", line (?P<line>\d+).*\n(?: .*\n)*(?P<text>\w*Error.*)',
]


def escape(text, also=""):
    for character in "%\r\n" + also:
        text = text.replace(character, f"%{ord(character):02X}")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text).replace("##[", "# #[")


def files_of(submission):
    """Each file's name in the compiler's messages, and its path in the repository."""
    listed = [(file["name"], file["path"]) for file in submission.get("files", [])]
    return listed or [(os.path.basename(submission["path"]), submission["path"])]


def errors_in(submission):
    # A case that does not compile by itself has the messages as its standard error.
    cases = [case for case in submission.get("cases", []) if case["verdict"] == "CE"]
    if submission["verdict"] != "CE" and not cases:
        return []
    logs = [case.get("stderr", "") for case in cases] or [submission["compile_log"]]
    log = "\n".join(dict.fromkeys(filter(None, logs)))
    found = sorted(
        (match.start(), path, int(match["line"]), match["text"])
        for name, path in files_of(submission)
        for form in ERROR_FORMS
        for match in re.finditer(form.replace("NAME", re.escape(name)), log, re.MULTILINE)
    )
    whole = (submission["path"], 1, log or submission.get("message") or "does not compile")
    return list(dict.fromkeys(error[1:] for error in found)) or [whole]


def annotations(report):
    for submission in report["submissions"]:
        for path, line, text in errors_in(submission):
            file = escape(path, also=":,")
            message = escape(text[:LONGEST_MESSAGE])
            yield f"::error file={file},line={line},title=Compile error::{message}"


def total(report, key):
    points = [submission[key] for submission in report["submissions"]]
    return "" if None in points else f"{sum(points):.2f}".rstrip("0").rstrip(".")


def main():
    with open(sys.argv[1], encoding="utf-8") as file:
        report = json.load(file)
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as outputs:
        outputs.write(f"score={total(report, 'score')}\nmax-score={total(report, 'max_score')}\n")
    # A class's files are not those of the repository that the workflow runs in.
    if os.environ.get("JUDGE_STUDENT"):
        for line in list(annotations(report))[:MOST_ANNOTATIONS]:
            sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")


if __name__ == "__main__":
    main()
