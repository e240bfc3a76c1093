import sys

from calc.machine import Machine

for line in sys.stdin:
    machine = Machine()
    try:
        for word in line.split():
            machine.take(word)
        print(machine.result())
    except (IndexError, ValueError):
        print("error")
