package app;

import calc.Evaluator;
import java.util.OptionalInt;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextLine()) {
      OptionalInt value = Evaluator.evaluate(input.nextLine().trim().split(" +"));
      System.out.println(value.isPresent() ? String.valueOf(value.getAsInt()) : "error");
    }
  }
}
