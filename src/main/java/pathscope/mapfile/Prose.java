package pathscope.mapfile;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the words around a map (a title, a comment, column names) from its rows. */
final class Prose {
    /** Letters in a row, one of which means nothing on a map. */
    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}\\p{Ll}{3}|(?i:[\\p{L}&&[^sapgebx]]\\p{L}|\\p{L}[\\p{L}&&[^sapgebx]])");

    /** The edge of a quoted block, or a spreadsheet's hint at its separator. */
    private static final Pattern FENCE = Pattern.compile("\\s*(?:```|\"\"\"|''')\\s*;?\\s*|sep=.");

    private static final Pattern SETS_SOMETHING = Pattern.compile(
            "(?i)(?:\\b(?:start|begin|source|goal|end|target|dest\\w*|finish|walls?|obstacles?|blocked)\\b|起点|终点|墙|障碍)\\W{0,4}\\d|\\d\\s*(?:=|is|means)\\s*(?:a )?(?:wall|obstacle|blocked)");

    private Prose() {}

    static boolean hasWords(String text) {
        return WORD.matcher(text).find() || FENCE.matcher(text).matches();
    }

    /** Whether a line with words is more than a row with a few strange symbols in it. */
    static boolean isRemark(String text, Separator separator, int width) {
        if (!hasWords(text)) {
            return false;
        }
        if (separator == Separator.NOTHING) {
            long letters =
                    text.codePoints().filter(Character::isLetter).distinct().count();
            boolean fitsAsRow = text.length() == width
                    && !text.contains(" ")
                    && text.chars().anyMatch(c -> c == '.' || c == '#');
            return FENCE.matcher(text).matches()
                    || (!fitsAsRow && (letters >= 3 || text.codePoints().anyMatch(Character::isIdeographic)));
        }
        List<String> filled = separator.cells(text).stream()
                .map(Symbols::normalise)
                .filter(cell -> !cell.isEmpty())
                .toList();
        return 2 * filled.stream().filter(Symbols::isKnown).count() <= filled.size()
                || Math.abs(separator.cells(text).size() - width) > 1;
    }

    /** Whether a remark seems to give an endpoint or a legend, which must not be passed over in silence. */
    static boolean setsSomething(String text) {
        return SETS_SOMETHING.matcher(text).find();
    }
}
