import type { Target } from '../solution';
import { headerOf } from '../starter';
import type { Parameter } from './program';

/** LeetCode offers JavaFX's pair, which no JDK has had since version 10. */
export const PAIR = `package javafx.util;

import java.util.Objects;

public class Pair<K, V> {
  private final K key;
  private final V value;

  public Pair(K key, V value) { this.key = key; this.value = value; }
  public K getKey() { return key; }
  public V getValue() { return value; }
  public int hashCode() { return Objects.hash(key, value); }
  public String toString() { return key + "=" + value; }
  public boolean equals(Object other) {
    return other instanceof Pair
        && Objects.equals(key, ((Pair<?, ?>) other).key)
        && Objects.equals(value, ((Pair<?, ?>) other).value);
  }
}
`;

const TYPES: Record<Parameter['type'], { type: string; read: string }> = {
  int: { type: 'int.class', read: 'next()' },
  string: { type: 'String.class', read: 'nextString()' },
  'int[]': { type: 'int[].class', read: 'nextList()' },
};

/** Java 8. It calls by reflection, which reaches a private, static or nested solution as well. */
export function javaDriver(
  binaryName: string,
  target: Target,
  parameters: readonly Parameter[],
): string {
  const kinds = parameters.map(({ type }) => TYPES[type]);
  return String.raw`package puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.StringTokenizer;

public class Driver implements Runnable {
  static BufferedReader requests;
  static PrintStream replies;
  static StringTokenizer request;

  static int next() { return Integer.parseInt(request.nextToken()); }

  static int[] nextList() {
    int[] list = new int[next()];
    for (int at = 0; at < list.length; at++) list[at] = next();
    return list;
  }

  static String nextString() {
    byte[] bytes = new byte[next()];
    for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) next();
    return new String(bytes, UTF_8);
  }

  static void reply(String line) {
    byte[] bytes = line.replace('\n', ' ').concat("\n").getBytes(UTF_8);
    replies.write(bytes, 0, bytes.length);
  }

  static Object instanceOf(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> make = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    make.setAccessible(true);
    return isInner ? make.newInstance(instanceOf(outer)) : make.newInstance();
  }

  static String describe(Throwable thrown) {
    boolean isWrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    if (isWrapper && thrown.getCause() != null) return describe(thrown.getCause());
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if ("Submission.java".equals(frame.getFileName())) return thrown + " (Submission.java:" + frame.getLineNumber() + ")";
    }
    return thrown.toString();
  }

  static String call(Method method) {
    try {
      Object solution = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
      Object value = method.invoke(solution, new Object[] {${kinds.map(({ read }) => read).join(', ')}});
      return value == null || value instanceof Number ? String.valueOf(value) : "\"" + value + "\"";
    } catch (Throwable thrown) {
      return "!" + describe(thrown);
    }
  }

  public void run() {
    try {
      Class<?>[] types = {${kinds.map(({ type }) => type).join(', ')}};
      Method method = Class.forName("${binaryName}").getDeclaredMethod("${target.functionName}", types);
      method.setAccessible(true);
      reply("ready");
      for (String line; (line = requests.readLine()) != null; reply(call(method))) {
        request = new StringTokenizer(line);
      }
    } catch (ReflectiveOperationException missing) {
      reply("it defines no function that the judge can call: ${headerOf('java', target)}");
    } catch (Throwable thrown) {
      reply(describe(thrown));
    }
  }

  public static void main(String[] paths) throws IOException {
    requests = new BufferedReader(new InputStreamReader(new FileInputStream(paths[0]), UTF_8));
    replies = new PrintStream(new FileOutputStream(paths[1]));
    new Thread(null, new Driver(), "solution", 64 << 20).start();
  }
}
`;
}
