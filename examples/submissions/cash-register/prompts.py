price = int(input("What is the price?"))
paid = int(input("How much was paid?"))
if paid < price:
    print(f"Sorry, {paid} is too little.")
else:
    change = paid - price
    quarters, rest = divmod(change, 25)
    dimes, rest = divmod(rest, 10)
    nickels, pennies = divmod(rest, 5)
    print(f"change: {change}")
    print(f"coins: {quarters + dimes + nickels + pennies}")
