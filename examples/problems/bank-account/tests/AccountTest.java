import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class AccountTest {
  @Test
  void withdrawsWhatWasDeposited() {
    Account account = new Account();
    account.deposit(500);
    account.withdraw(120);
    assertEquals(380, account.balance());
  }
}
