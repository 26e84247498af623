package pathscope.mapfile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.text.BadInputException;

/**
 * A file split into symbols, with the reader's best legend for them.
 *
 * @param doubts why the user must be asked before the legend is used; empty if it is certain
 * @param notes what the reader passed over or reinterpreted
 * @param saved the rules and endpoints of a file that has them
 */
public record ParsedMap(
        String name,
        MapFormat format,
        SymbolGrid grid,
        Legend legend,
        List<String> doubts,
        List<String> notes,
        @Nullable Board saved) {

    ParsedMap(SourceName source, MapFormat format, SymbolGrid grid, Legend legend, Remarks remarks) {
        this(source.name(), format, grid, legend, List.copyOf(remarks.doubts), List.copyOf(remarks.notes), null);
    }

    /** As the user has decided it. */
    public ParsedMap with(Legend chosen) {
        return new ParsedMap(name, format, grid, chosen, List.of(), notes, saved);
    }

    /** These symbols are the walls; every other is floor, or keeps its marker or weight. */
    public ParsedMap withWalls(List<String> spellings) {
        Set<String> walls = spellings.stream()
                .map(spelling -> spelling.equalsIgnoreCase("blank") ? Symbols.BLANK : Symbols.normalise(spelling))
                .collect(Collectors.toSet());
        Legend chosen = Legend.of(
                grid.symbols(), symbol -> legend.roleOf(symbol).equals(Role.WALL) ? Role.FLOOR : legend.roleOf(symbol));
        for (String wall : walls) {
            chosen = chosen.with(wall, Role.WALL);
        }
        return with(chosen);
    }

    /** Every number that is not a wall is its cell's weight. */
    public ParsedMap withWeights() {
        Legend chosen = legend;
        for (String symbol : grid.symbols()) {
            if (Symbols.isNumber(symbol) && !legend.roleOf(symbol).equals(Role.WALL)) {
                if (!Symbols.isWeight(symbol)) {
                    throw new SourceName(name).error("badWeight", symbol, grid.firstPlaceOf(symbol));
                }
                chosen = chosen.with(symbol, Role.ofWeight(Integer.parseInt(symbol)));
            }
        }
        return new ParsedMap(name, format, grid, chosen, doubts, notes, saved);
    }

    public boolean needsAsking() {
        return !doubts.isEmpty() || countOf(Role.START) > 1 || countOf(Role.GOAL) > 1;
    }

    /** For the command line, which cannot show a preview. */
    public void requireNoDoubt() {
        if (!doubts.isEmpty()) {
            throw new SourceName(name).error("ask", doubts.get(0), grid.describeSymbols());
        }
    }

    /** The file's own rules, or the convention of its kind. */
    public Rules rules() {
        if (saved != null) {
            return saved.rules();
        }
        if (format == MapFormat.MOVING_AI) {
            return SaveFormat.MOVING_AI.usualRules();
        }
        boolean mapTxtConvention =
                format == MapFormat.NUMBERS && legend.roleOf("0").equals(Role.WALL);
        return mapTxtConvention ? SaveFormat.MAP_TXT.usualRules() : Rules.SQUARE;
    }

    public Terrain terrain() {
        return grid.toTerrain(symbol -> legend.roleOf(symbol).weight());
    }

    public Board board() {
        return board(rules(), null, null);
    }

    /** An endpoint that is not given is the file's, or else the first or last floor cell in reading order. */
    public Board board(Rules rules, @Nullable Cell from, @Nullable Cell to) {
        Terrain terrain = terrain();
        if (terrain.wallCount() == terrain.size()) {
            throw new SourceName(name).error("noFloor");
        }
        Cell start = from != null
                ? from
                : saved != null ? saved.start() : marker(Role.START).orElseGet(terrain::firstFloor);
        Cell goal = to != null
                ? to
                : saved != null ? saved.goal() : marker(Role.GOAL).orElseGet(terrain::lastFloor);
        try {
            return new Board(terrain, rules, start, goal);
        } catch (BadInputException misplaced) {
            throw new SourceName(name).error("quoted", String.valueOf(misplaced.getMessage()));
        }
    }

    private Optional<Cell> marker(Role role) {
        if (countOf(role) > 1) {
            throw new SourceName(name).error("repeated." + role.kind().id(), countOf(role), grid.describeSymbols());
        }
        return legend.symbolsFor(role).stream()
                .filter(symbol -> grid.count(symbol) > 0)
                .findFirst()
                .map(grid::firstPlaceOf);
    }

    public int countOf(Role role) {
        return legend.symbolsFor(role).stream().mapToInt(grid::count).sum();
    }
}
