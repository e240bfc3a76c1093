import sys


def main() -> int:
    if len(sys.argv) != 3:
        print("usage: averages SCORES REPORT")
        return 1
    try:
        with open(sys.argv[1]) as scores:
            rows = [line.split() for line in scores if line.strip()]
    except OSError:
        print("cannot open", sys.argv[1])
        return 2
    with open(sys.argv[2], "w") as report:
        for student, *marks in rows:
            print(student, sum(map(int, marks)) // len(marks), file=report)
    print(len(rows))
    return 0


sys.exit(main())
