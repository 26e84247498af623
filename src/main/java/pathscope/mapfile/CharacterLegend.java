package pathscope.mapfile;

import java.util.List;
import java.util.Set;

/** Gives the characters of a drawn map their usual meanings, and notes any that it cannot be sure of. */
final class CharacterLegend {
    private static final Set<String> WALL_LIKE = Set.of("-", "|", "+", "*", "W", "T", "=", "■", "WALL", "TRUE");

    private final SymbolGrid grid;
    private final boolean hasWallCharacter;
    private final boolean digitsAreWeights;

    CharacterLegend(SymbolGrid grid, Separator separator) {
        this.grid = grid;
        List<String> numbers = grid.symbols().stream().filter(Symbols::isNumber).toList();
        this.hasWallCharacter = grid.symbols().stream().anyMatch(Symbols.WALLS::contains);
        // With no wall character a digit may be the wall, as in a 0/1 matrix. Packed digits from 1 upwards are not
        // that.
        boolean isTerrain = separator == Separator.NOTHING
                && numbers.size() > 1
                && numbers.stream().allMatch(Symbols::isWeight);
        this.digitsAreWeights = hasWallCharacter || isTerrain;
    }

    Legend guess(Remarks remarks) {
        List<String> unknown = grid.symbols().stream()
                .filter(symbol -> !Symbols.isKnown(symbol))
                .toList();
        if (!unknown.isEmpty()) {
            remarks.doubt("ask.unknown", unknown.get(0), grid.firstPlaceOf(unknown.get(0)));
        } else if (grid.symbols().stream()
                .anyMatch(symbol -> Symbols.isNumber(symbol) && !(digitsAreWeights && Symbols.isWeight(symbol)))) {
            remarks.doubt("ask.digits");
        }
        return Legend.of(grid.symbols(), this::roleOf);
    }

    private Role roleOf(String symbol) {
        if (Symbols.WALLS.contains(symbol)) {
            return Role.WALL;
        }
        if (Symbols.STARTS.contains(symbol)) {
            return Role.START;
        }
        if (Symbols.GOALS.contains(symbol) || (symbol.equals(".") && grid.count(".") == 1 && grid.count("P") > 0)) {
            return Role.GOAL;
        }
        if (digitsAreWeights && Symbols.isWeight(symbol)) {
            return Role.ofWeight(Integer.parseInt(symbol));
        }
        // Only a suggestion for the preview: the reader asks about all of these.
        return !hasWallCharacter && (symbol.equals("1") || WALL_LIKE.contains(symbol)) ? Role.WALL : Role.FLOOR;
    }
}
