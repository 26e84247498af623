package pathscope.mapfile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pathscope.grid.Flood;

/** Works out which number of a matrix is the wall, if the shape of the map leaves no doubt. */
final class NumberLegend {
    private final SymbolGrid grid;
    private final int cells;
    private final int[] border;
    private final List<String> byCount;

    NumberLegend(SymbolGrid grid) {
        this.grid = grid;
        this.cells = grid.width() * grid.height();
        this.border = border(grid.width(), grid.height());
        this.byCount = grid.symbols().stream()
                .sorted(Comparator.comparingInt(grid::count).reversed())
                .toList();
    }

    Legend guess(boolean isMapTxt, Remarks remarks) {
        if (byCount.size() == 2 && isPlainlyFloor(byCount.get(0), byCount.get(1))) {
            return withWall(byCount.get(1));
        }
        remarks.doubt("ask.numbers");
        if (isMapTxt && !byCount.equals(List.of("0"))) {
            return withWall("0");
        }
        return withWall(byCount.size() == 1 ? Symbols.BLANK : likeliestWall());
    }

    private Legend withWall(String wall) {
        return Legend.of(grid.symbols(), symbol -> symbol.equals(wall) ? Role.WALL : Role.FLOOR);
    }

    private boolean isPlainlyFloor(String commoner, String rarer) {
        return grid.count(commoner) > grid.count(rarer)
                && onBorder(rarer) >= 3
                && 10 * onBorder(rarer) > border.length
                && flood(commoner, true).joins(0, cells - 1)
                && !looksLikeCorridors(rarer);
    }

    /** Passages cut through rock are all one piece, with doors in the border; obstacles seldom are. */
    private boolean looksLikeCorridors(String symbol) {
        IntPredicate passage = grid.has(symbol);
        int[] doors = IntStream.range(0, border.length)
                .filter(i -> passage.test(border[i]) && !passage.test(border[(i + 1) % border.length]))
                .map(i -> border[i])
                .toArray();
        return 5L * grid.count(symbol) >= cells
                && doors.length >= 2
                && flood(symbol, false).spreadFrom(doors[0]) == grid.count(symbol);
    }

    private String likeliestWall() {
        for (String symbol : byCount.subList(0, 2)) {
            if (5 * onBorder(symbol) >= 4L * border.length && 3L * grid.count(symbol) < 2L * cells) {
                return symbol;
            }
        }
        if (byCount.contains("-1")) {
            return "-1";
        }
        return byCount.contains("0") && !byCount.get(0).equals("0") ? "0" : byCount.get(1);
    }

    private long onBorder(String symbol) {
        return Arrays.stream(border).filter(grid.has(symbol)).count();
    }

    private Flood flood(String symbol, boolean diagonals) {
        return new Flood(grid.width(), grid.height(), grid.has(symbol), diagonals);
    }

    /** Each border cell once, clockwise. */
    private static int[] border(int width, int height) {
        int last = width * height - 1;
        return Stream.of(
                        IntStream.range(0, width),
                        IntStream.range(0, height).map(y -> y * width + width - 1),
                        IntStream.range(0, width).map(x -> last - x),
                        IntStream.range(0, height).map(y -> (height - 1 - y) * width))
                .flatMapToInt(edge -> edge)
                .distinct()
                .toArray();
    }
}
