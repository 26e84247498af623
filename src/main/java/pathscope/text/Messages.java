package pathscope.text;

import java.util.Locale;
import java.util.ResourceBundle;

/**
 * One resource bundle under {@code pathscope/text}, read in the current {@link Language}. Entries are
 * {@link String#format} patterns, and numbers in them never follow the locale.
 */
public record Messages(String bundle) {

    public String get(String key, Object... arguments) {
        String pattern = ResourceBundle.getBundle(
                        "pathscope.text." + bundle, Language.current().locale())
                .getString(key);
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
