package pathscope.mapfile;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;

/** A rectangle of symbols whose meaning is not decided yet. */
public final class SymbolGrid {
    private final int width;
    private final int height;
    private final byte[] cells;
    private final List<String> names;
    private final Map<String, Integer> counts = new TreeMap<>();

    /** Each cell is an index into {@code names}. */
    SymbolGrid(int width, int height, byte[] cells, List<String> names) {
        this.width = width;
        this.height = height;
        this.cells = cells;
        this.names = List.copyOf(names);
        int[] tally = new int[SymbolTable.MAX_SYMBOLS];
        for (byte cell : cells) {
            tally[cell & 0xFF]++;
        }
        for (int number = 0; number < names.size(); number++) {
            if (tally[number] > 0) {
                counts.put(names.get(number), tally[number]);
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The symbols that occur, in alphabetical order. */
    public List<String> symbols() {
        return List.copyOf(counts.keySet());
    }

    public int count(String symbol) {
        return counts.getOrDefault(symbol, 0);
    }

    public static String display(String symbol) {
        return Symbols.display(symbol);
    }

    boolean isNumberMatrix() {
        return counts.keySet().stream().allMatch(Symbols::isNumber);
    }

    /** Tests a cell's index for the symbol. */
    IntPredicate has(String symbol) {
        byte number = (byte) names.indexOf(symbol);
        return cell -> cells[cell] == number;
    }

    Cell firstPlaceOf(String symbol) {
        int index =
                IntStream.range(0, cells.length).filter(has(symbol)).findFirst().orElseThrow();
        return new Cell(index % width, index / width);
    }

    Terrain toTerrain(ToIntFunction<String> weightOf) {
        byte[] byNumber = new byte[SymbolTable.MAX_SYMBOLS];
        counts.keySet().forEach(symbol -> byNumber[names.indexOf(symbol)] = (byte) weightOf.applyAsInt(symbol));
        byte[] weights = new byte[cells.length];
        for (int i = 0; i < cells.length; i++) {
            weights[i] = byNumber[cells[i] & 0xFF];
        }
        return new Terrain(width, height, weights);
    }

    /** The symbols with their counts, for a message. */
    String describeSymbols() {
        int shown = 12;
        String list = counts.entrySet().stream()
                .limit(shown)
                .map(entry -> Symbols.display(entry.getKey()) + " (" + entry.getValue() + ")")
                .collect(Collectors.joining(", "));
        return counts.size() > shown ? list + ", …" : list;
    }
}
