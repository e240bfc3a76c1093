with open("fence.in") as given:
    a, b, c, d = map(int, given.read().split())
with open("fence.out", "w") as answer:
    print(len({*range(a, b), *range(c, d)}), file=answer)
