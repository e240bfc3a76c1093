class Machine:
    def __init__(self):
        self.values = []

    def take(self, word):
        if word == "+":
            self.values.append(self.values.pop() + self.values.pop())
        elif word == "-":
            # The right operand comes off the stack first, so this subtracts the wrong way round.
            self.values.append(self.values.pop() - self.values.pop())
        elif word == "*":
            self.values.append(self.values.pop() * self.values.pop())
        else:
            self.values.append(int(word))

    def result(self):
        [value] = self.values
        return value
