package calc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;

public class Evaluator {
  public static OptionalInt evaluate(String[] tokens) {
    Deque<Integer> stack = new ArrayDeque<>();
    for (String token : tokens) {
      if (!token.matches("[-+*]")) {
        stack.push(Integer.parseInt(token));
        continue;
      }
      if (stack.size() < 2) return OptionalInt.empty();
      int right = stack.pop();
      int left = stack.pop();
      stack.push(token.equals("+") ? left + right : token.equals("-") ? left - right : left * right);
    }
    return stack.size() == 1 ? OptionalInt.of(stack.pop()) : OptionalInt.empty();
  }
}
