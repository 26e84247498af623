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

/** Reads a map from a file or from pasted text. Whatever it cannot read is a {@link BadInputException}. */
public final class MapReader {

    private MapReader() {}

    public static ParsedMap read(Path file) {
        try (BufferedInputStream bytes = TextFiles.open(file)) {
            return read(TextFiles.nameOf(file), TextFiles.decode(bytes));
        } catch (ClosedByInterruptException cancelled) {
            throw new CancellationException();
        } catch (IOException problem) {
            throw TextFiles.cannotRead(file, problem);
        }
    }

    public static ParsedMap parse(String name, String text) {
        try {
            return read(name, new StringReader(text));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static ParsedMap read(String name, Reader reader) throws IOException {
        SourceName source = new SourceName(name);
        TextCursor text = new TextCursor(source, reader);
        String opening = text.opening();
        if (PathscopeFormat.startsLike(opening)) {
            return PathscopeFormat.read(source, text);
        }
        if (MovingAiFormat.startsLike(opening)) {
            return MovingAiFormat.read(source, text);
        }
        Remarks remarks = new Remarks();
        TableReader table = new TableReader(
                source, ArrayLiteral.appearsIn(opening) ? new ArrayLiteral(source, text) : text, remarks);
        SymbolGrid grid = table.read();
        if (grid.isNumberMatrix()) {
            Legend legend = new NumberLegend(grid).guess(name.equalsIgnoreCase("map.txt"), remarks);
            return new ParsedMap(source, MapFormat.NUMBERS, grid, legend, remarks);
        }
        Legend legend = new CharacterLegend(grid, table.separator()).guess(remarks);
        return new ParsedMap(source, MapFormat.CHARACTERS, grid, legend, remarks);
    }
}
