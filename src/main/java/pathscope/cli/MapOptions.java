package pathscope.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.mapfile.Example;
import pathscope.mapfile.MapReader;
import pathscope.mapfile.ParsedMap;
import pathscope.mapfile.Picture;
import pathscope.recording.RunFile;
import pathscope.text.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The map argument, and the options that say how to read it. */
final class MapOptions {
    /** A map as it was read. */
    record Loaded(String name, Board board, String wallSymbols) {
        String describe() {
            Terrain terrain = board.terrain();
            Rules rules = board.rules();
            return name + ": " + terrain.width() + "x" + terrain.height() + " "
                    + rules.tiling().id() + ", wall " + wallSymbols + ", diagonals " + diagonals() + ", costs "
                    + costs() + (terrain.isWeighted() ? ", weighted" : "");
        }

        String diagonals() {
            return board.rules().isHex() ? "hex" : board.rules().diagonals().id();
        }

        String costs() {
            return board.rules().isHex() ? "1" : board.rules().costs().id();
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "MAP",
            description = "A map file, a PNG or JPEG, or a bundled map such as example:hex-demo.")
    String map = "";

    @Mixin
    final RuleOptions rules = new RuleOptions();

    @Option(
            names = "--from",
            paramLabel = "X,Y",
            description = "The start. Default: the file's marker, else the first floor cell.")
    @Nullable
    Cell from;

    @Option(
            names = "--to",
            paramLabel = "X,Y",
            description = "The goal. Default: the file's marker, else the last floor cell.")
    @Nullable
    Cell to;

    @Option(names = "--wall", paramLabel = "SYMBOLS", description = "The wall symbols, comma-separated, or none.")
    @Nullable
    String walls;

    @Option(names = "--weights", description = "Read a number matrix's other values as weights.")
    boolean weights;

    @Option(
            names = "--threshold",
            paramLabel = "N",
            description = "Pictures: darker than this, from 1 to 255, is wall. Default: 128.")
    int threshold = Picture.DEFAULT_THRESHOLD;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Pictures: the map's size. Default: at most 256 cells a side.")
    Converters.@Nullable Size size;

    Path file() {
        try {
            return Path.of(map);
        } catch (InvalidPathException invalid) {
            throw new BadInputException("Cannot read " + map + ": " + invalid.getReason() + ".", invalid);
        }
    }

    /** Refuses an output that would replace one of the inputs. */
    void requireOtherThanMap(@Nullable Path output) throws IOException {
        if (Example.named(map).isEmpty()) {
            requireDifferent(file(), output);
        }
    }

    static void requireDifferent(@Nullable Path input, @Nullable Path output) throws IOException {
        if (input != null
                && output != null
                && Files.isRegularFile(input)
                && Files.exists(output)
                && Files.isSameFile(input, output)) {
            throw new BadInputException(output + " is also an input, and would be overwritten. Choose another name.");
        }
    }

    Loaded load(PrintWriter err) {
        ParsedMap reading = Example.named(map).map(Example::read).orElseGet(this::readFile);
        if (walls != null) {
            reading = reading.withWalls(walls.equalsIgnoreCase("none") ? List.of() : List.of(walls.split(",", -1)));
        }
        reading.requireNoDoubt();
        reading = weights ? reading.withWeights() : reading;
        for (String note : reading.notes()) {
            err.println(reading.name() + ": " + note);
        }
        return new Loaded(
                reading.name(),
                reading.board(rules.over(reading.rules()), from, to),
                reading.legend().describeWalls());
    }

    private ParsedMap readFile() {
        if (RunFile.isRunFile(file())) {
            throw new BadInputException(
                    map + " is a recorded run, not a map. Open it in the window, or pass it to export.");
        }
        if (!Picture.isPicture(file())) {
            return MapReader.read(file());
        }
        Converters.requireRange("--threshold", threshold, 1, 255);
        Picture picture = Picture.read(file());
        int columns = size == null ? picture.defaultColumns() : size.width();
        return picture.toReading(columns, size == null ? picture.rowsFor(columns) : size.height(), threshold);
    }
}
