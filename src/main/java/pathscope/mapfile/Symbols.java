package pathscope.mapfile;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What symbols usually mean, and the one spelling of each. */
final class Symbols {
    /** A blank, or an empty cell. */
    static final String BLANK = "";

    static final Set<String> WALLS = Set.of("#", "%", "@", "X", "█");
    static final Set<String> STARTS = Set.of("S", "A", "P");
    static final Set<String> GOALS = Set.of("G", "E", "B");

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:\\d{1,20}(?:[.,]\\d{0,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1");
    private static final int LONGEST = 24;

    private Symbols() {}

    /** {@code 1}, {@code 1.0} and {@code "1,00"} are one symbol, and so are {@code s} and {@code S}. */
    static String normalise(String token) {
        Matcher quoted = QUOTED.matcher(token.strip());
        String bare = Normalizer.normalize(quoted.matches() ? quoted.group(2) : token, Normalizer.Form.NFKC)
                .strip();
        if (isNumber(bare)) {
            return new BigDecimal(bare.replace(',', '.')).stripTrailingZeros().toPlainString();
        }
        String upper = bare.toUpperCase(Locale.ROOT);
        return upper.length() > LONGEST ? upper.substring(0, LONGEST) + "…" : upper;
    }

    static boolean isNumber(String symbol) {
        return NUMBER.matcher(symbol).matches();
    }

    static boolean isWeight(String symbol) {
        return symbol.length() == 1 && symbol.charAt(0) >= '1' && symbol.charAt(0) <= '9';
    }

    static boolean isMarker(String symbol) {
        return STARTS.contains(symbol) || GOALS.contains(symbol);
    }

    static boolean isKnown(String symbol) {
        return symbol.equals(BLANK)
                || symbol.equals(".")
                || isNumber(symbol)
                || WALLS.contains(symbol)
                || isMarker(symbol);
    }

    static String display(String symbol) {
        return symbol.equals(BLANK) ? SourceName.MESSAGES.get("blank") : symbol;
    }
}
