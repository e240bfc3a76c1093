// Right: breadth-first search over mirror places, in Java.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class RayBfs {
  static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

  static int solve(char[][] house, int doorRow, int doorCol) {
    int size = house.length;
    house[doorRow][doorCol] = '.';
    ArrayDeque<int[]> sources = new ArrayDeque<>();
    sources.add(new int[] {doorRow, doorCol, 0});
    while (true) {
      int[] from = sources.remove();
      for (int[] step : STEPS) {
        int row = from[0] + step[0];
        int col = from[1] + step[1];
        while (row >= 0 && row < size && col >= 0 && col < size && house[row][col] != '*') {
          if (house[row][col] == '#') return from[2];
          if (house[row][col] == '!') sources.add(new int[] {row, col, from[2] + 1});
          house[row][col] = '.';
          row += step[0];
          col += step[1];
        }
      }
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    char[][] house = new char[Integer.parseInt(in.readLine())][];
    int doorRow = 0;
    int doorCol = 0;
    for (int row = 0; row < house.length; row++) {
      String line = in.readLine();
      house[row] = line.toCharArray();
      if (line.indexOf('#') >= 0) {
        doorRow = row;
        doorCol = line.indexOf('#');
      }
    }
    System.out.println(solve(house, doorRow, doorCol));
  }
}
