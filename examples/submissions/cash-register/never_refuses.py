price = int(input("Price: "))
paid = int(input("Paid: "))
change = paid - price
rest = change % 25
print("Change:", change)
print("Coins:", change // 25 + rest // 10 + rest % 10 // 5 + rest % 5)
