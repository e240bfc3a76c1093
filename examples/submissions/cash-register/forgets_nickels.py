price = int(input("Price: "))
paid = int(input("Paid: "))
change = paid - price
if change < 0:
    print("Not enough!")
else:
    print("Change:", change)
    print("Coins:", change // 25 + change % 25 // 10 + change % 25 % 10)
