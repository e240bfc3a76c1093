public class Account {
  private int balance;

  public int balance() {
    return balance;
  }

  public void deposit(int amount) {
    balance += amount;
  }

  public void withdraw(int amount) {
    if (amount > balance) throw new IllegalStateException("the balance is too small");
    balance -= amount;
  }
}
