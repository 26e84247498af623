package pathscope.mapfile;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import pathscope.files.TextFiles;
import pathscope.grid.Tiling;

/** Reads a map from a file or from pasted text. Whatever it cannot read is a {@link BadInputException}. */
public final class MapReader {

    private MapReader() {}

    /** {@code tiling} only informs the legend that is suggested when the user must be asked. */
    public static Reading read(Path file, Tiling tiling) {
        try (BufferedInputStream bytes = TextFiles.open(file)) {
            return read(TextFiles.nameOf(file), TextFiles.decode(bytes), tiling);
        } catch (ClosedByInterruptException cancelled) {
            throw new CancellationException();
        } catch (IOException problem) {
            throw TextFiles.cannotRead(file, problem);
        }
    }

    public static Reading parse(String name, String text, Tiling tiling) {
        try {
            return read(name, new StringReader(text), tiling);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static Reading read(String name, Reader reader, Tiling tiling) throws IOException {
        Origin origin = new Origin(name);
        TextCursor text = new TextCursor(origin, reader);
        String opening = text.opening();
        if (PathscopeFormat.startsLike(opening)) {
            return PathscopeFormat.read(origin, text);
        }
        if (MovingAiFormat.startsLike(opening)) {
            return MovingAiFormat.read(origin, text);
        }
        Remarks remarks = new Remarks();
        TableReader table = new TableReader(
                origin, ArrayLiteral.appearsIn(opening) ? new ArrayLiteral(origin, text) : text, remarks);
        SymbolGrid grid = table.read();
        if (grid.isNumberMatrix()) {
            Legend legend = NumberLegend.guess(grid, tiling, name.equalsIgnoreCase("map.txt"), remarks);
            return new Reading(origin, MapFormat.NUMBERS, grid, legend, remarks);
        }
        Legend legend = new CharacterLegend(grid, table.separator()).guess(remarks);
        return new Reading(origin, MapFormat.CHARACTERS, grid, legend, remarks);
    }
}
