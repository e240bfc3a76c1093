public class Account {
  private int balance;

  public int balance() {
    return balance;
  }

  public void deposit(int amount) {
    balance += amount;
  }

  public void withdraw(int amount) {
    int rest = balance - amount;
    if (rest < 0) throw new IllegalStateException();
    balance = rest;
  }
}
