numbers = [int(word) for word in input().split()]
for start, number in enumerate(numbers):
    place = start
    while place > 0 and numbers[place - 1] > number:
        numbers[place] = numbers[place - 1]
        place -= 1
    numbers[place] = number
print(*numbers)
