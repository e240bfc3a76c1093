a, b, c, d = map(int, open("fence.in").read().split())
print(b - a + d - c - max(0, min(b, d) - max(a, c)))
