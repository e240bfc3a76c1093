# It prints no prompts, since all that it prints becomes the answer.
price = int(input())
paid = int(input())
if paid < price:
    print("Not enough")
else:
    left = paid - price
    print("Change:", left)
    coins = 0
    for coin in 25, 10, 5, 1:
        coins += left // coin
        left %= coin
    print("Coins:", coins)
