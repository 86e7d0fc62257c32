import { headerOf } from '../starter';
import type { Target } from '../target';
import { spell, type Spelling } from '../types';
import { needSignature } from './program';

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

/** A type as a letter for each of its levels, outermost first: `ls` is a list of strings. */
const LETTERS: Spelling = {
  integer: 'i',
  long: 'j',
  character: 'c',
  string: 's',
  array: (item) => `a${item}`,
  list: (item) => `l${item}`,
};

/**
 * Java 8. It calls by reflection, which reaches a private, static or nested solution as well. For a
 * `processPerCase`, each call gets a class loader of its own, and so new static fields.
 */
export function javaDriver(binaryName: string, target: Target): string {
  const types = needSignature(target).parameters.map(({ type }) => `"${spell(type, LETTERS)}"`);
  return String.raw`package puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

public class Driver implements Runnable {
  static final String[] TYPES = {${types.join(', ')}};
  static BufferedReader requests;
  static PrintStream replies;
  static StringTokenizer request;

  static int next() { return Integer.parseInt(request.nextToken()); }

  static Class<?> classOf(String type) {
    switch (type.charAt(0)) {
      case 'i': return int.class;
      case 'j': return long.class;
      case 'c': return char.class;
      case 's': return String.class;
      case 'l': return List.class;
      default: return Array.newInstance(classOf(type.substring(1)), 0).getClass();
    }
  }

  static Object read(String type) {
    String item = type.substring(1);
    switch (type.charAt(0)) {
      case 'i': return next();
      case 'j': return Long.parseLong(request.nextToken());
      case 'c': return (char) next();
      case 's':
        byte[] bytes = new byte[next()];
        for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) next();
        return new String(bytes, UTF_8);
      case 'l':
        List<Object> list = new ArrayList<>();
        for (int left = next(); left > 0; left--) list.add(read(item));
        return list;
      default:
        Object array = Array.newInstance(classOf(item), next());
        for (int at = 0; at < Array.getLength(array); at++) Array.set(array, at, read(item));
        return array;
    }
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

  static Method load() throws ReflectiveOperationException {
    URL[] classes = {Driver.class.getProtectionDomain().getCodeSource().getLocation()};
    ClassLoader loader = new URLClassLoader(classes, Driver.class.getClassLoader().getParent());
    Class<?>[] types = new Class<?>[TYPES.length];
    for (int at = 0; at < types.length; at++) types[at] = classOf(TYPES[at]);
    Method method = Class.forName("${binaryName}", true, loader).getDeclaredMethod("${target.functionName}", types);
    method.setAccessible(true);
    return method;
  }

  static String call(Method method) {
    try {
      Object[] values = new Object[TYPES.length];
      for (int at = 0; at < values.length; at++) values[at] = read(TYPES[at]);
      Object solution = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
      Object value = method.invoke(solution, values);
      return value == null || value instanceof Number ? String.valueOf(value) : "\"" + value + "\"";
    } catch (Throwable thrown) {
      return "!" + describe(thrown);
    }
  }

  public void run() {
    try {
      Method method = load();
      reply("ready");
      for (String line; (line = requests.readLine()) != null; ) {
        request = new StringTokenizer(line);
        reply(call(${target.processPerCase ? 'load()' : 'method'}));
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
