package pathscope.mapfile;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import pathscope.grid.Terrain;
import pathscope.mapfile.format.TextCursor;
import pathscope.mapfile.legend.Guess;
import pathscope.mapfile.legend.Legend;
import pathscope.mapfile.legend.Role;
import pathscope.mapfile.symbol.Remarks;
import pathscope.mapfile.symbol.SourceName;
import pathscope.mapfile.symbol.SymbolGrid;

/** The {@code .map} files of the Moving AI benchmarks. */
final class MovingAiFormat {
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*type\\s+\\S+\\s+(?:height|width)\\s");
    private static final Set<String> FLOORS = Set.of(".", "G", "S");
    private static final Set<String> WALLS = Set.of("@", "O", "T", "W");

    private MovingAiFormat() {}

    static boolean startsLike(String opening) {
        return HEADER.matcher(opening).lookingAt();
    }

    static ParsedMap read(SourceName source, TextCursor text) throws IOException {
        SymbolGrid grid = new HeadedText(source, text).rows();
        Remarks remarks = new Remarks(source);
        if (grid.count("W") > 0) {
            remarks.note("water", grid.count("W"));
        }
        List<String> unknown = grid.symbols().stream()
                .filter(symbol -> !FLOORS.contains(symbol) && !WALLS.contains(symbol))
                .toList();
        Legend legend = Legend.of(grid.symbols(), symbol -> FLOORS.contains(symbol) ? Role.FLOOR : Role.WALL);
        return new ParsedMap(MapFormat.MOVING_AI, grid, Guess.of(grid, legend, unknown), remarks);
    }

    static void write(Terrain terrain, Writer out) throws IOException {
        out.write("type octile\nheight " + terrain.height() + "\nwidth " + terrain.width() + "\nmap\n");
        RowWriter.write(terrain, false, cell -> terrain.weight(cell) == Terrain.WALL ? '@' : '.', out);
    }
}
