import sys

from evaluator import evaluate

for line in sys.stdin:
    value = evaluate(line.split())
    print("error" if value is None else value)
