VALUES = [(1000, "M"), (500, "D"), (100, "C"), (50, "L"), (10, "X"), (5, "V"), (1, "I")]


def to_roman(number: int) -> str:
    if not 1 <= number <= 3999:
        raise ValueError("out of range")
    numeral = ""
    for value, letters in VALUES:
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral
