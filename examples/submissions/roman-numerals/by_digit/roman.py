DIGITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


def to_roman(number: int) -> str:
    if number < 1 or number > 3999:
        raise ValueError(number)
    numeral = ""
    for digit, letters in zip(f"{number:04}", ["M??", "CDM", "XLC", "IVX"]):
        numeral += DIGITS[int(digit)].translate(str.maketrans("IVX", letters))
    return numeral


if __name__ == "__main__":
    print(to_roman(int(input("Number: "))))
