import java.util.Arrays;

public class Statistics {
  private static double median(int[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + (double) values[values.length / 2]) / 2;
  }

  private static int spread(int[] values) {
    Arrays.sort(values);
    return values[values.length - 1] - values[0];
  }

  public static void main(String[] arguments) {
    System.out.println("The median is " + median(new int[] {5, 1, 4}));
  }
}
