items = list(map(int, input().split()))
for i in range(1, len(items)):
    while i > 1 and items[i - 1] > items[i]:
        items[i - 1], items[i] = items[i], items[i - 1]
        i -= 1
print(*items)
