"""Keeps the left part sorted, without calling sorted() or .sort()."""

items = list(map(int, input().split()))
for i in range(1, len(items)):
    while i > 0 and items[i - 1] > items[i]:
        items[i - 1], items[i] = items[i], items[i - 1]
        i -= 1
print(*items)
