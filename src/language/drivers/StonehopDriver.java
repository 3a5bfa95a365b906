import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs a Java solution, whatever its class is called. Arguments: main, or METHOD CASES ANSWERS show|hide. */
final class StonehopDriver {
    private StonehopDriver() {}

    public static void main(String[] arguments) throws Exception {
        PrintStream errors = System.err;
        try {
            Method method = find(arguments[0]);
            if (arguments.length == 1) {
                method.invoke(owner(method), (Object) new String[0]);
            } else {
                answer(method, Path.of(arguments[1]), arguments[2], arguments[3].equals("hide"));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            report(failure.getCause(), errors);
        } catch (NoSuchMethodException failure) {
            report(failure, errors);
        }
    }

    private static void report(Throwable error, PrintStream errors) {
        errors.println("\nstonehop error: " + error.toString().replaceFirst("^java\\.\\w+\\.", ""));
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("stonehop_solution.java".equals(frame.getFileName())) {
                errors.println("stonehop_solution.java:" + frame.getLineNumber());
                break;
            }
        }
        System.exit(1);
    }

    private static void answer(Method method, Path cases, String answers, boolean hidesOutput) throws Exception {
        if (hidesOutput) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        }
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        try (PrintStream out = new PrintStream(answers)) {
            out.println();
            for (String line : Files.readAllLines(cases)) {
                String[] words = line.split(" ");
                int[] numbers = new int[words.length];
                for (int i = 0; i < words.length; i++) {
                    numbers[i] = Integer.parseInt(words[i]);
                }
                Object[] parameters =
                        method.getParameterCount() == 1 ? new Object[] {numbers} : new Object[] {numbers[0], numbers[1]};
                long start = clock.getCurrentThreadCpuTime();
                Object answer = method.invoke(owner(method), parameters);
                out.println((clock.getCurrentThreadCpuTime() - start) / 1000 + " " + answer);
                out.flush();
            }
        }
    }

    /** The method of that name and the judge's signature, in the usual class if several have one. */
    private static Method find(String name) throws ReflectiveOperationException {
        Class<?>[] expected = {int.class, int.class};
        if (name.equals("main")) {
            expected = new Class<?>[] {String[].class};
        } else if (name.toLowerCase(java.util.Locale.ROOT).startsWith("can")) {
            expected = new Class<?>[] {int[].class};
        }
        String[] files = new File("classes").list();
        Arrays.sort(files);
        Method found = null;
        for (String file : files) {
            String type = file.substring(0, file.length() - ".class".length());
            Class<?> owner = Class.forName(type, false, StonehopDriver.class.getClassLoader());
            boolean isUsual = owner.getSimpleName().equals("Solution") || type.equals("Main");
            for (Method method : owner.getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), expected);
                boolean runs = owner != StonehopDriver.class && !Modifier.isAbstract(method.getModifiers());
                if (fits && runs && (found == null || isUsual)) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name + Arrays.toString(expected));
        }
        found.setAccessible(true);
        return found;
    }

    private static Object owner(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    }

    /** A fresh object, inside a fresh outer one if its class is an inner class. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
