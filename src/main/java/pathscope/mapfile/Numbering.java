package pathscope.mapfile;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the row and column labels that spreadsheets and data frames write around a table. */
final class Numbering {
    /** Shorter counts, such as 0 1 2, are too likely to be cells. */
    private static final int CONVINCING = 4;

    private static final Pattern LABEL = Pattern.compile("(\\p{L}[\\p{L}_ ]*+|)(\\d{1,5})");

    private Numbering() {}

    /** Whether this line names the columns: 0 1 2 …, V1 V2 V3 … or A B C …, perhaps after a corner cell. */
    static boolean isHeader(List<String> line) {
        List<String> cells = line.stream().map(Symbols::normalise).toList();
        List<String> filled = cells.get(cells.size() - 1).isEmpty() ? cells.subList(0, cells.size() - 1) : cells;
        boolean hasCorner = filled.size() > 2
                && !Symbols.isNumber(filled.get(0))
                && !Symbols.isMarker(filled.get(0))
                && !Symbols.WALLS.contains(filled.get(0));
        return countsUp(filled, CONVINCING)
                || (hasCorner
                        && countsUp(
                                filled.subList(1, filled.size()), filled.get(0).isEmpty() ? 2 : CONVINCING));
    }

    /** Whether a header leaves room for a column of row numbers. */
    static boolean hasCorner(List<String> header, List<String> firstRow) {
        return header.size() < firstRow.size() || !Symbols.isNumber(Symbols.normalise(header.get(0)));
    }

    /** The number of the first row if these first cells count the rows, else -1. */
    static int firstIndex(List<String> firstCells, boolean underCorner) {
        List<String> labels = firstCells.stream().map(Symbols::normalise).toList();
        boolean counts = Symbols.isNumber(labels.get(0)) && countsUp(labels, underCorner ? 2 : CONVINCING + 1);
        return counts ? Integer.parseInt(labels.get(0)) : -1;
    }

    private static boolean countsUp(List<String> labels, int atLeast) {
        if (labels.size() < atLeast) {
            return false;
        }
        Matcher first = LABEL.matcher(labels.get(0));
        if (!first.matches()) {
            return IntStream.range(0, Math.min(labels.size(), 26))
                    .allMatch(i -> labels.get(i).equals(Character.toString('A' + i)));
        }
        int start = Integer.parseInt(first.group(2));
        return start <= 1
                && IntStream.range(0, labels.size()).allMatch(i -> labels.get(i).equals(first.group(1) + (start + i)));
    }
}
