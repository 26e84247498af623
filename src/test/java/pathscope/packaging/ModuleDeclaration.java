package pathscope.packaging;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Declares Pathscope and its libraries as one module, with the JDK modules and the services that they use. */
public final class ModuleDeclaration {
    /** Reached only by name, so no class refers to them: encodings of other countries, and zip files as folders. */
    private static final List<String> UNSEEN = List.of("jdk.charsets", "jdk.zipfs");

    private ModuleDeclaration() {}

    /** The arguments are the folder of all classes, that of the libraries' jars, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[2]), of(Path.of(arguments[0]), Path.of(arguments[1])));
    }

    static String of(Path classes, Path libraries) {
        Set<String> required = new TreeSet<>(jdkModulesUsedBy(classes));
        required.addAll(UNSEEN);
        required.add("javafx.controls");

        Set<String> used = new TreeSet<>();
        Map<String, Set<String>> provided = new TreeMap<>();
        for (ModuleReference library : ModuleFinder.of(libraries).findAll()) {
            used.addAll(library.descriptor().uses());
            for (ModuleDescriptor.Provides provides : library.descriptor().provides()) {
                // A jar that is no module does not say which services it loads: most likely those that it provides.
                used.add(provides.service());
                provided.computeIfAbsent(provides.service(), service -> new TreeSet<>())
                        .addAll(provides.providers());
            }
        }
        // An optional library's service is of no use without that library.
        used.removeIf(service -> !isIn(classes, service) && !isInOneOf(required, service));
        provided.keySet().retainAll(used);

        List<String> lines = new ArrayList<>();
        required.forEach(module -> lines.add("requires " + module));
        used.forEach(service -> lines.add("uses " + service));
        provided.forEach(
                (service, providers) -> lines.add("provides " + service + " with " + String.join(", ", providers)));
        return lines.stream()
                .map(line -> "    " + line.replace('$', '.') + ";\n")
                .collect(Collectors.joining("", "open module pathscope {\n", "}\n"));
    }

    private static List<String> jdkModulesUsedBy(Path classes) {
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output, true);
        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(printer, printer, "--list-deps", "--ignore-missing-deps", classes.toString());
        if (status != 0) {
            throw new IllegalStateException(output.toString());
        }
        return output.toString()
                .lines()
                .map(line -> line.strip().replaceFirst("/.*", ""))
                .filter(name -> ModuleFinder.ofSystem().find(name).isPresent())
                .toList();
    }

    private static boolean isIn(Path classes, String type) {
        return Files.exists(classes.resolve(type.replace('.', '/') + ".class"));
    }

    private static boolean isInOneOf(Set<String> modules, String type) {
        String itsPackage = type.substring(0, type.lastIndexOf('.'));
        return modules.stream()
                .flatMap(name -> ModuleFinder.ofSystem().find(name).stream())
                .anyMatch(module -> module.descriptor().packages().contains(itsPackage));
    }
}
