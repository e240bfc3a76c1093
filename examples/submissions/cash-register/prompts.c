#include <stdio.h>

int main(void) {
  int price = 0;
  int paid = 0;
  printf("Price: ");
  if (scanf("%d", &price) != 1) return 1;
  printf("Paid: ");
  if (scanf("%d", &paid) != 1) return 1;
  if (paid < price) {
    puts("That is not enough money.");
    return 0;
  }
  const int change = paid - price;
  const int rest = change % 25;
  printf("Change: %d\nCoins: %d\n", change, change / 25 + rest / 10 + rest % 10 / 5 + rest % 5);
  return 0;
}
