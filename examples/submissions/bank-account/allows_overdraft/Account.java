public class Account {
  private int balance;

  public int balance() {
    return balance;
  }

  public void deposit(int amount) {
    balance += amount;
  }

  public void withdraw(int amount) {
    balance -= amount;
    if (balance < 0) throw new IllegalStateException("the balance is too small");
  }
}
