package pathscope.store;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pathscope.grid.Tiling;
import pathscope.mapfile.Legend;
import pathscope.mapfile.MapFormat;
import pathscope.mapfile.ParsedMap;
import pathscope.mapfile.Role;

/** The legend and grid that the user chose for each file. */
public record LegendMemory(UserSettings settings) {
    /** {@code reading} is how the reader saw the file when the choice was made. */
    private record Memo(String reading, Tiling tiling, Map<String, Role> roles) {}

    /** A choice from the import preview. */
    public record Choice(Legend legend, Tiling tiling) {}

    public void remember(Path file, ParsedMap asRead, Choice choice) {
        remember(file, summary(asRead), choice);
    }

    /** For a file that Pathscope has just written, whatever the reader would make of it. */
    public void rememberSaved(Path file, Choice choice) {
        remember(file, stamp(file), choice);
    }

    private void remember(Path file, String reading, Choice choice) {
        settings.put(
                keyOf(file),
                new Gson()
                        .toJson(new Memo(
                                reading, choice.tiling(), choice.legend().roles())));
    }

    private static String stamp(Path file) {
        return "saved " + file.toFile().lastModified();
    }

    /** A choice survives edits to the file, but not new symbols, new doubts, or a shape that now says otherwise. */
    public Optional<Choice> recall(Path file, ParsedMap asRead) {
        try {
            return settings.get(keyOf(file))
                    .map(json -> new Gson().fromJson(json, Memo.class))
                    .filter(memo ->
                            memo.roles().keySet().containsAll(asRead.grid().symbols())
                                    && Role.all().containsAll(memo.roles().values()))
                    .filter(memo -> List.of(summary(asRead), stamp(file)).contains(memo.reading())
                            || isOnlyUnsureOfWall(asRead))
                    .map(memo -> new Choice(new Legend(memo.roles()), requireNonNull(memo.tiling())));
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }

    private static boolean isOnlyUnsureOfWall(ParsedMap reading) {
        return reading.format() == MapFormat.NUMBERS
                && reading.doubts().size() == 1
                && reading.notes().isEmpty();
    }

    private static String summary(ParsedMap reading) {
        return reading.doubts().isEmpty()
                ? "wall " + reading.legend().symbolsFor(Role.WALL)
                : reading.doubts().size() + " doubts";
    }

    private static String keyOf(Path file) {
        return "legend " + file.toAbsolutePath().normalize();
    }
}
