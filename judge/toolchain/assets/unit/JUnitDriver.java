package judge.unit;

import com.sun.management.OperatingSystemMXBean;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Lists the tests of a JUnit 5 file, or runs one. See toolchain/unit_report.hpp for what it reads and
 * writes.
 */
final class JUnitDriver implements TestExecutionListener {
  private static final String CLASSES = "{classes}";
  private static final String[] FRAMEWORK = {
    "org.junit.", "org.opentest4j.", "judge.unit.", "java.lang.reflect.", "jdk.internal.", "sun."
  };

  private final String token;
  private final PrintStream records = unclosable(FileDescriptor.err);
  private final PrintStream output = unclosable(FileDescriptor.out);
  private final Launcher launcher =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine())
              .build());

  /** The test methods by name. A parameterised or repeated one, or a factory, is one entry. */
  private final Map<String, TestIdentifier> methods = new LinkedHashMap<>();
  private final List<TestIdentifier> disabled = new ArrayList<>();
  private final List<UniqueId> invocations = new ArrayList<>();
  private final List<UniqueId> passed = new ArrayList<>();
  private boolean listing;
  private boolean skipped;
  private Throwable failure;

  private JUnitDriver(String token) throws IOException {
    this.token = token;
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    String token;
    String wanted;
    try (Scanner request = new Scanner(System.in, "UTF-8").useDelimiter("\n")) {
      token = request.next();
      wanted = request.hasNext() ? request.next() : "";
    }
    System.setIn(new ByteArrayInputStream(new byte[0]));
    JUnitDriver driver = new JUnitDriver(token);
    System.setErr(driver.records);
    driver.findMethods();
    driver.report(wanted.isEmpty() ? driver.list() : driver.run(wanted));
    boolean crashed = driver.failure != null && !(driver.failure instanceof AssertionError);
    // A thread that the submission left running must not keep the test from ending.
    Runtime.getRuntime().halt(crashed ? 1 : 0);
  }

  private static PrintStream unclosable(FileDescriptor file) throws IOException {
    return new PrintStream(new FileOutputStream(file), true, "UTF-8") {
      @Override
      public void close() {
        flush();
      }
    };
  }

  private static LauncherDiscoveryRequest request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .enableImplicitConfigurationParameters(false)
        .build();
  }

  private void findMethods() throws ClassNotFoundException {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String name : CLASSES.split(" ")) {
      if (name.isEmpty()) continue;
      Class<?> type = Class.forName(name, false, JUnitDriver.class.getClassLoader());
      selectors.add(DiscoverySelectors.selectClass(type));
    }
    TestPlan plan = launcher.discover(request(selectors));
    for (TestIdentifier root : plan.getRoots()) addChildren(plan, root, "", false);
  }

  private void addChildren(TestPlan plan, TestIdentifier parent, String prefix, boolean isOff) {
    for (TestIdentifier child : plan.getChildren(parent)) {
      TestSource source = child.getSource().get();
      if (source instanceof ClassSource) {
        Class<?> type = ((ClassSource) source).getJavaClass();
        boolean off = isOff || AnnotationSupport.isAnnotated(type, Disabled.class);
        String whole = type.getName().replaceFirst(".*[.]", "").replace('$', '.');
        String name = prefix.isEmpty() ? whole : prefix + type.getSimpleName();
        addChildren(plan, child, name + ".", off);
        continue;
      }
      MethodSource method = (MethodSource) source;
      String name = prefix + method.getMethodName();
      if (isOverloaded(plan.getChildren(parent), method)) {
        name += "(" + method.getMethodParameterTypes() + ")";
      }
      methods.put(name, child);
      if (isOff || AnnotationSupport.isAnnotated(method.getJavaMethod(), Disabled.class)) {
        disabled.add(child);
      }
    }
  }

  private static boolean isOverloaded(Set<TestIdentifier> siblings, MethodSource method) {
    int count = 0;
    for (TestIdentifier sibling : siblings) {
      TestSource other = sibling.getSource().get();
      if (other instanceof MethodSource
          && ((MethodSource) other).getMethodName().equals(method.getMethodName())) {
        count++;
      }
    }
    return count > 1;
  }

  /** Only running a parameterised test or a factory shows which tests it makes. */
  private boolean list() {
    listing = true;
    List<DiscoverySelector> makers = new ArrayList<>();
    for (TestIdentifier method : methods.values()) {
      if (!method.isTest()) makers.add(DiscoverySelectors.selectUniqueId(method.getUniqueId()));
    }
    launcher.execute(request(makers), this);
    skipped = false;
    for (Map.Entry<String, TestIdentifier> method : methods.entrySet()) {
      UniqueId id = method.getValue().getUniqueIdObject();
      List<String> names = new ArrayList<>();
      for (UniqueId made : invocations) {
        if (made.hasPrefix(id)) names.add(method.getKey() + numbers(made, id));
      }
      if (names.isEmpty()) names.add(method.getKey());
      String kind = disabled.contains(method.getValue()) ? " disabled " : " test ";
      for (String name : names) output.println(token + kind + name);
    }
    return true;
  }

  /** Such as "[2]" for the second set of parameters. */
  private static String numbers(UniqueId made, UniqueId method) {
    StringBuilder text = new StringBuilder();
    List<UniqueId.Segment> segments = made.getSegments();
    for (UniqueId.Segment one : segments.subList(method.getSegments().size(), segments.size())) {
      text.append('[').append(one.getValue().substring(1)).append(']');
    }
    return text.toString();
  }

  private boolean run(String name) {
    String method = name.replaceFirst("(\\[\\d+\\])+$", "");
    if (!methods.containsKey(method)) return false;
    UniqueId id = methods.get(method).getUniqueIdObject();
    boolean isFactory = id.getLastSegment().getType().equals("test-factory");
    String[] numbers = name.substring(method.length()).replace("[", "#").split("\\]");
    for (int i = 0; i < numbers.length && !numbers[i].isEmpty(); i++) {
      String dynamic = i == numbers.length - 1 ? "dynamic-test" : "dynamic-container";
      id = id.append(isFactory ? dynamic : "test-template-invocation", numbers[i]);
    }
    DiscoverySelector selector = DiscoverySelectors.selectUniqueId(id);
    launcher.execute(request(Collections.singletonList(selector)), this);
    return passed.contains(id);
  }

  @Override
  public void executionStarted(TestIdentifier part) {
    if (part.getParentId().isPresent()) return;
    long used =
        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
    record("started", Long.toString(used / 1000));
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier part) {
    if (part.isTest()) invocations.add(part.getUniqueIdObject());
  }

  @Override
  public void executionSkipped(TestIdentifier part, String reason) {
    skipped = true;
  }

  @Override
  public void executionFinished(TestIdentifier part, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      skipped = true;
    } else if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      if (part.isTest()) passed.add(part.getUniqueIdObject());
    } else if (failure == null && !(listing && part.isTest())) {
      failure = result.getThrowable().orElse(new AssertionError("the test failed"));
    }
  }

  private void report(boolean hasPassed) {
    System.out.flush();
    if (failure == null) {
      record(skipped ? "skipped" : hasPassed ? "passed" : "missing", "");
      return;
    }
    dropFramework(failure, Collections.newSetFromMap(new IdentityHashMap<>()));
    String place = "";
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (place.isEmpty() && !frame.getClassName().startsWith("java.")) {
        place = frame.getFileName() + ":" + frame.getLineNumber() + ": ";
      }
    }
    if (failure instanceof AssertionError) {
      String said = failure.getMessage() == null ? "" : failure.getMessage().trim();
      String text = place + (said.isEmpty() ? "an assertion failed" : said);
      records.println(text);
      if (failure.getCause() != null) failure.getCause().printStackTrace(records);
      record("failed", text);
    } else {
      records.print("Exception in thread \"main\" ");
      failure.printStackTrace(records);
      record("crashed", place + failure);
    }
  }

  private static void dropFramework(Throwable error, Set<Throwable> seen) {
    if (error == null || !seen.add(error)) return;
    List<StackTraceElement> kept = new ArrayList<>();
    int ownEnd = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (Arrays.stream(FRAMEWORK).anyMatch(frame.getClassName()::startsWith)) continue;
      kept.add(frame);
      if (!frame.getClassName().startsWith("java.")) ownEnd = kept.size();
    }
    error.setStackTrace(kept.subList(0, ownEnd).toArray(new StackTraceElement[0]));
    dropFramework(error.getCause(), seen);
    for (Throwable other : error.getSuppressed()) dropFramework(other, seen);
  }

  private void record(String kind, String text) {
    String start = text.substring(0, Math.min(text.length(), 1000));
    records.println(token + " " + kind + " " + start.replace('\n', ' '));
  }
}
