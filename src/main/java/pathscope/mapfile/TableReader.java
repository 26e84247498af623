package pathscope.mapfile;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Terrain;

/** Reads a map that has no known header: finds its separator, passes over the words around it, and splits its rows. */
final class TableReader {
    private static final int SAMPLE_LINES = 40;
    private static final int NUMBERED_LINES = 12;
    private static final int SAMPLE_WIDTH = 2000;
    private static final int SPARE_LINES = 1000;
    private static final Pattern SIZE =
            Pattern.compile("[\\s\"]*+([1-9]\\d{0,8})(?:[\\s\",;xX×*]++([1-9]\\d{0,8}))?[\\s\",;]*+");
    private static final Pattern QUOTED_ROW = Pattern.compile("\\s*+[\"']([^\"']{2,}+)[\"']\\s*+[,+;]?\\s*+");

    private final SourceName source;
    private final LineSource input;
    private final Remarks remarks;
    private final Deque<Line> sample = new ArrayDeque<>();
    private final List<Integer> statedSize = new ArrayList<>();
    private int sizeLine;
    private boolean rowsAreWords;
    private Separator separator = Separator.NOTHING;
    private int usualWidth;

    /** The label that the next row must have, if the rows are numbered. */
    private int nextIndex = -1;

    TableReader(SourceName source, LineSource input, Remarks remarks) {
        this.source = source;
        this.input = input;
        this.remarks = remarks;
    }

    Separator separator() {
        return separator;
    }

    SymbolGrid read() throws IOException {
        takeSample();
        chooseSeparator();
        skipHeading();
        skipNumbering();
        SymbolTable table = new SymbolTable(source);
        SymbolGrid grid = new RowShaper(source, readRows(table), separator, table, remarks).shape();
        checkStatedSize(grid);
        return grid;
    }

    private void takeSample() throws IOException {
        int filled = 0;
        for (Line line;
                filled < SAMPLE_LINES && sample.size() < Terrain.MAX_SIDE && (line = nextInSource()) != null; ) {
            sample.add(line);
            filled += line.isBlank() ? 0 : 1;
        }
        if (filled == 0) {
            throw source.error("empty");
        }
    }

    private @Nullable Line nextInSource() throws IOException {
        Line line = input.next();
        if (line == null) {
            return null;
        }
        Matcher quoted = QUOTED_ROW.matcher(line.text());
        return quoted.matches() ? new Line(line.number(), quoted.group(1)) : line;
    }

    private void chooseSeparator() {
        List<String> filled =
                sample.stream().filter(line -> !line.isBlank()).map(Line::text).toList();
        List<String> rows =
                filled.stream().filter(text -> !Prose.hasWords(start(text))).toList();
        List<String> unlikeSizes =
                rows.stream().filter(text -> !SIZE.matcher(text).matches()).toList();
        rowsAreWords = rows.isEmpty() || (unlikeSizes.isEmpty() && rows.size() < filled.size() / 2);
        rows = rowsAreWords ? filled : unlikeSizes.isEmpty() ? rows : unlikeSizes;
        separator = Separator.of(rows.stream().map(TableReader::start).toList());
        usualWidth = separator.cells(rows.get(rows.size() / 2)).size();
    }

    private static String start(String text) {
        return text.length() <= SAMPLE_WIDTH ? text : text.substring(0, SAMPLE_WIDTH);
    }

    /** Blank lines go only with a heading after or just before them; otherwise they may be rows of floor. */
    private void skipHeading() {
        int headingLines = 0;
        int seen = 0;
        for (Line line : sample) {
            seen++;
            if (isRemark(line)) {
                skip(line);
            } else if (isSize(line)) {
                sizeLine = line.number();
            } else if (!isEmptyRow(line)) {
                break;
            } else if (headingLines == 0 || !line.text().isEmpty()) {
                continue;
            }
            headingLines = seen;
        }
        for (int i = 0; i < headingLines; i++) {
            sample.removeFirst();
        }
    }

    private void skipNumbering() {
        List<Line> filled = sample.stream()
                .filter(line -> !isRemark(line) && !isEmptyRow(line))
                .limit(NUMBERED_LINES)
                .toList();
        Numbering numbering = separator == Separator.NOTHING || filled.size() < 2
                ? Numbering.NONE
                : Numbering.of(filled.stream()
                        .map(line -> separator.cells(line.text()))
                        .toList());
        nextIndex = numbering.firstIndex();
        if (numbering.hasHeader()) {
            sample.removeIf(line -> line.number() <= filled.get(0).number());
        }
        if (!numbering.equals(Numbering.NONE)) {
            remarks.note("numbering");
        }
    }

    private Line withoutClosingSemicolon(Line line) {
        String text = line.text().stripTrailing();
        return separator != Separator.SEMICOLON && text.endsWith(";")
                ? new Line(line.number(), text.substring(0, text.length() - 1))
                : line;
    }

    private Line withoutIndex(Line line) {
        if (nextIndex < 0 || line.isBlank()) {
            return line;
        }
        String text = line.text();
        int end = separator.endOfFirstCell(text);
        String label = Symbols.normalise(text.substring(0, end));
        if (!label.isEmpty() && !label.equals(Integer.toString(nextIndex++))) {
            throw source.errorAt(line.number(), "wrongIndex", nextIndex - 1);
        }
        return new Line(line.number(), text.substring(Math.min(end + 1, text.length())));
    }

    private boolean isEmptyRow(Line line) {
        return separator.cells(line.text()).stream().allMatch(String::isEmpty);
    }

    private boolean isSize(Line line) {
        Matcher size = SIZE.matcher(line.text());
        if (statedSize.size() >= 2 || !size.matches()) {
            return false;
        }
        boolean twoNumbers = size.group(2) != null;
        boolean couldBeRow = separator == Separator.NOTHING
                ? !twoNumbers
                        && (line.text().strip().length() == usualWidth
                                || line.text().strip().length() > 4)
                : usualWidth <= 2;
        boolean couldBeSparseRow = separator.isDelimiter()
                && separator.cells(line.text()).size() == usualWidth
                && size.group(1).equals("1");
        if (couldBeRow
                || couldBeSparseRow
                || (separator == Separator.NOTHING
                        && line.text().matches(".*[xX].*")
                        && line.text().length() == usualWidth)) {
            return false;
        }
        statedSize.add(Integer.valueOf(size.group(1)));
        if (twoNumbers) {
            statedSize.add(Integer.valueOf(size.group(2)));
        }
        return true;
    }

    private boolean isRemark(Line line) {
        return !rowsAreWords
                && Prose.hasWords(start(line.text()))
                && Prose.isRemark(line.text(), separator, usualWidth);
    }

    private void skip(Line line) {
        if (Prose.setsSomething(start(line.text()))) {
            remarks.doubtLayout("ask.setting", line.number(), line.excerpt());
        } else {
            remarks.note("skipped", line.number(), line.excerpt());
        }
    }

    private List<Row> readRows(SymbolTable table) throws IOException {
        List<Row> rows = new ArrayList<>();
        Line footer = null;
        int lines = 0;
        int filled = 0;
        for (Line line; (line = sample.isEmpty() ? nextInSource() : sample.removeFirst()) != null; ) {
            if (++lines > 2 * Terrain.MAX_SIDE + SPARE_LINES || filled > Terrain.MAX_SIDE + 1) {
                throw source.errorAt(line.number(), "tooTall", Terrain.MAX_SIDE);
            }
            if (mayHaveWords(line) && isRemark(line)) {
                footer = footer == null ? line : footer;
                skip(line);
                continue;
            }
            Row row = new Row(source, withoutIndex(withoutClosingSemicolon(line)), separator, table);
            if (footer == null) {
                rows.add(row);
                filled += row.isBlank() ? 0 : 1;
            } else if (!row.isBlank()) {
                throw source.errorAt(footer.number(), "wordsBetweenRows", footer.excerpt());
            }
        }
        return rows;
    }

    /** A quick test that spares most rows the pattern. */
    private static boolean mayHaveWords(Line line) {
        return line.text().length() < SAMPLE_WIDTH;
    }

    private void checkStatedSize(SymbolGrid grid) {
        List<Integer> rowsFirst = List.of(grid.height(), grid.width());
        boolean agrees = statedSize.isEmpty()
                || statedSize.equals(rowsFirst)
                || statedSize.equals(List.of(grid.width(), grid.height()))
                || statedSize.equals(List.of(grid.height()));
        if (!agrees) {
            throw source.errorAt(sizeLine, "wrongSize", grid.height(), grid.width());
        }
    }
}
