import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class OverdraftTest {
  @Test
  void isRefused() {
    Account account = new Account();
    account.deposit(100);
    assertThrows(IllegalStateException.class, () -> account.withdraw(101));
    assertEquals(100, account.balance());
  }
}
