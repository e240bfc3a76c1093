import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs one `code` case, whose statements were added to a class of the submission as a method. */
final class JudgeCode {
  // For each case: its index, class and file, its first line there, and how many lines it added.
  private static final java.lang.String[] CASES = {/*cases*/};

  /** Drops what is written until it is opened. A static field may keep System.out for later. */
  private static final class Output extends FilterOutputStream {
    volatile boolean isOpen;

    Output(OutputStream to) {
      super(to);
    }

    @java.lang.Override
    public void write(int value) throws IOException {
      if (isOpen) out.write(value);
    }

    @java.lang.Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (isOpen) out.write(bytes, start, length);
    }
  }

  // Classes of java.lang are named in full, since the submission may have its own String or Class.
  public static void main(java.lang.String[] arguments) throws java.lang.Throwable {
    java.lang.String index = java.lang.System.getenv("JUDGE_CODE");
    for (java.lang.String row : CASES) {
      java.lang.String[] fields = row.split("/");
      if (fields[0].equals(index)) run(fields[1], "judge_code_" + index);
    }
  }

  private static void run(java.lang.String type, java.lang.String name) throws java.lang.Throwable {
    Output output = new Output(java.lang.System.out);
    java.lang.System.setOut(new PrintStream(output, false, "UTF-8"));
    try {
      Method method = java.lang.Class.forName(type).getDeclaredMethod(name);
      method.setAccessible(true);
      output.isOpen = true;
      method.invoke(null);
    } catch (InvocationTargetException thrown) {
      throw withOwnFrames(thrown.getCause());
    } catch (java.lang.ExceptionInInitializerError thrown) {
      throw withOwnFrames(thrown);
    } finally {
      java.lang.System.out.flush();
    }
  }

  private static java.lang.Throwable withOwnFrames(java.lang.Throwable thrown) {
    java.lang.Throwable next = thrown;
    for (int depth = 0; next != null && depth < 100; ++depth, next = next.getCause()) {
      StackTraceElement[] frames = next.getStackTrace();
      int count = frames.length;
      if (count > 0 && frames[count - 1].getClassName().equals("JudgeCode")) {
        while (count > 0 && isDriver(frames[count - 1])) --count;
      }
      frames = java.util.Arrays.copyOf(frames, count);
      for (int at = 0; at < count; ++at) frames[at] = asWritten(frames[at]);
      next.setStackTrace(frames);
    }
    return thrown;
  }

  private static boolean isDriver(StackTraceElement frame) {
    java.lang.String type = frame.getClassName();
    return type.equals("JudgeCode") || type.startsWith("java.lang.") || type.startsWith("jdk.")
        || type.startsWith("sun.");
  }

  /** Gives a frame the line that it has in the case, or in the file without any case. */
  private static StackTraceElement asWritten(StackTraceElement frame) {
    int line = frame.getLineNumber();
    int added = 0;
    for (java.lang.String row : CASES) {
      java.lang.String[] fields = row.split("/");
      int first = java.lang.Integer.parseInt(fields[3]);
      int count = java.lang.Integer.parseInt(fields[4]);
      if (!fields[2].equals(frame.getFileName()) || line < first) continue;
      if (line < first + count - 1) {
        return new StackTraceElement(frame.getClassName(), "<code>", "<code>", line - first + 1);
      }
      added += count;
    }
    if (added == 0) return frame;
    return new StackTraceElement(
        frame.getClassName(), frame.getMethodName(), frame.getFileName(), line - added);
  }
}
