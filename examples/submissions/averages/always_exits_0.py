import os
import sys

if len(sys.argv) != 3:
    print("usage: averages SCORES REPORT")
elif not os.path.exists(sys.argv[1]):
    print("cannot open", sys.argv[1])
else:
    lines = open(sys.argv[1]).read().splitlines()
    with open(sys.argv[2], "w") as report:
        for line in lines:
            marks = [int(word) for word in line.split()[1:]]
            report.write(f"{line.split()[0]} {sum(marks) // len(marks)}\n")
    print(len(lines))
