package pathscope.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives a Windows launcher the UTF-8 code page, for which jpackage has no option. Without it Java loses the letters of
 * a path that are foreign to the machine's language.
 */
public final class LauncherManifest {
    private static final Pattern MANIFEST = Pattern.compile("<assembly .*</assembly>", Pattern.DOTALL);
    private static final Pattern EMPTY_ELEMENT = Pattern.compile("(<(\\w+) [^<>]*)></\\2>");
    private static final String SETTINGS_END = "</asmv3:windowsSettings>";
    private static final String CODE_PAGE =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    private LauncherManifest() {}

    public static void main(String[] launchers) throws IOException {
        for (String name : launchers) {
            Path launcher = Path.of(name);
            launcher.toFile().setWritable(true);
            Files.writeString(launcher, withUtf8(Files.readString(launcher, ISO_8859_1)), ISO_8859_1);
        }
    }

    /** Nothing else in the program may move, so the room comes from writing empty elements in their short form. */
    static String withUtf8(String program) {
        Matcher found = MANIFEST.matcher(program);
        if (!found.find() || !found.group().contains(SETTINGS_END)) {
            throw new IllegalArgumentException("The launcher's manifest has no Windows settings.");
        }
        String shortened = EMPTY_ELEMENT.matcher(found.group()).replaceAll("$1/>");
        int spare = found.group().length() - shortened.length() - CODE_PAGE.length();
        if (spare < 0) {
            throw new IllegalArgumentException("The launcher's manifest has no room for a code page.");
        }
        return program.substring(0, found.start())
                + shortened.replace(SETTINGS_END, CODE_PAGE + " ".repeat(spare) + SETTINGS_END)
                + program.substring(found.end());
    }
}
