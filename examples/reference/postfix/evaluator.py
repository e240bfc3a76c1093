import operator

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def evaluate(tokens):
    stack = []
    for token in tokens:
        if token not in OPERATORS:
            stack.append(int(token))
        elif len(stack) < 2:
            return None
        else:
            right = stack.pop()
            stack.append(OPERATORS[token](stack.pop(), right))
    return stack[0] if len(stack) == 1 else None
