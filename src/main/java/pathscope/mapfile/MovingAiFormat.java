package pathscope.mapfile;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import java.util.regex.Pattern;
import pathscope.grid.Terrain;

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
        Remarks remarks = new Remarks();
        if (grid.count("W") > 0) {
            remarks.note("water", grid.count("W"));
        }
        grid.symbols().stream()
                .filter(symbol -> !FLOORS.contains(symbol) && !WALLS.contains(symbol))
                .findFirst()
                .ifPresent(symbol -> remarks.doubt("ask.unknown", Symbols.display(symbol), grid.firstPlaceOf(symbol)));
        Legend legend = Legend.of(grid.symbols(), symbol -> FLOORS.contains(symbol) ? Role.FLOOR : Role.WALL);
        return new ParsedMap(source, MapFormat.MOVING_AI, grid, legend, remarks);
    }

    static void write(Terrain terrain, Writer out) throws IOException {
        out.write("type octile\nheight " + terrain.height() + "\nwidth " + terrain.width() + "\nmap\n");
        RowWriter.write(terrain, false, cell -> terrain.weight(cell) == Terrain.WALL ? '@' : '.', out);
    }
}
