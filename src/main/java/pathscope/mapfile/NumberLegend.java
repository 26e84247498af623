package pathscope.mapfile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pathscope.grid.Flood;
import pathscope.grid.Terrain;
import pathscope.grid.Tiling;

/** Works out which number of a matrix is the wall, if the shape of the map leaves no doubt. */
final class NumberLegend {
    private NumberLegend() {}

    static Legend guess(SymbolGrid grid, Tiling tiling, boolean isMapTxt, Remarks remarks) {
        List<String> byCount = grid.symbols().stream()
                .sorted(Comparator.comparingInt(grid::count).reversed())
                .toList();
        if (byCount.size() == 2 && isPlainlyFloor(grid, byCount.get(0), byCount.get(1))) {
            return withWall(grid, byCount.get(1));
        }
        remarks.doubt("ask.numbers");
        if (tiling == Tiling.HEX && byCount.size() > 1 && byCount.contains("1")) {
            return withWall(grid, "1");
        }
        if (isMapTxt && !byCount.equals(List.of("0"))) {
            return withWall(grid, "0");
        }
        return byCount.size() == 1 ? withWall(grid, Symbols.BLANK) : withWall(grid, likeliestWall(grid, byCount));
    }

    private static Legend withWall(SymbolGrid grid, String wall) {
        return Legend.of(grid.symbols(), symbol -> symbol.equals(wall) ? Role.WALL : Role.FLOOR);
    }

    private static boolean isPlainlyFloor(SymbolGrid grid, String commoner, String rarer) {
        Terrain terrain = onlyFloor(grid, commoner);
        int[] border = border(terrain);
        long wallsOnBorder = Arrays.stream(border)
                .filter(cell -> terrain.weight(cell) == Terrain.WALL)
                .count();
        return grid.count(commoner) > grid.count(rarer)
                && wallsOnBorder >= 3
                && 10 * wallsOnBorder > border.length
                && new Flood(terrain, true).joins(0, terrain.size() - 1)
                && !looksLikeCorridors(grid, rarer, border);
    }

    /** Passages cut through rock are all one piece, with doors in the border; obstacles seldom are. */
    private static boolean looksLikeCorridors(SymbolGrid grid, String symbol, int[] border) {
        if (5L * grid.count(symbol) < (long) grid.width() * grid.height()) {
            return false;
        }
        Terrain passages = onlyFloor(grid, symbol);
        int[] doors = IntStream.range(0, border.length)
                .filter(i -> passages.weight(border[i]) != Terrain.WALL
                        && passages.weight(border[(i + 1) % border.length]) == Terrain.WALL)
                .map(i -> border[i])
                .toArray();
        return doors.length >= 2 && new Flood(passages, false).spreadFrom(doors[0]) == grid.count(symbol);
    }

    private static String likeliestWall(SymbolGrid grid, List<String> byCount) {
        for (String symbol : byCount.subList(0, 2)) {
            Terrain terrain = onlyFloor(grid, symbol);
            int[] border = border(terrain);
            if (5
                                    * Arrays.stream(border)
                                            .filter(cell -> terrain.weight(cell) != Terrain.WALL)
                                            .count()
                            >= 4L * border.length
                    && 3L * grid.count(symbol) < 2L * terrain.size()) {
                return symbol;
            }
        }
        if (byCount.contains("-1")) {
            return "-1";
        }
        return byCount.contains("0") && !byCount.get(0).equals("0") ? "0" : byCount.get(1);
    }

    private static Terrain onlyFloor(SymbolGrid grid, String floor) {
        return grid.toTerrain(symbol -> symbol.equals(floor) ? Terrain.FLOOR : Terrain.WALL);
    }

    /** Each border cell once, clockwise. */
    private static int[] border(Terrain terrain) {
        int right = terrain.width() - 1;
        int bottom = terrain.height() - 1;
        return Stream.of(
                        IntStream.rangeClosed(0, right),
                        IntStream.rangeClosed(0, bottom).map(y -> terrain.index(right, y)),
                        IntStream.rangeClosed(0, right).map(x -> terrain.index(right - x, bottom)),
                        IntStream.rangeClosed(0, bottom).map(y -> terrain.index(0, bottom - y)))
                .flatMapToInt(edge -> edge)
                .distinct()
                .toArray();
    }
}
