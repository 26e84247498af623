package pathscope.lesson;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import pathscope.algorithm.SearchOption;
import pathscope.algorithm.Settings;
import pathscope.catalogue.Catalogue;
import pathscope.files.TextFiles;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Diagonals;
import pathscope.grid.Rules;
import pathscope.mapfile.Example;
import pathscope.mapfile.MapFormat;
import pathscope.mapfile.MapReader;
import pathscope.mapfile.ParsedMap;
import pathscope.mapfile.format.ForeignFormat;
import pathscope.mapfile.legend.Role;
import pathscope.render.Overlay;
import pathscope.run.Setup;
import pathscope.schedule.Gate;
import pathscope.schedule.Schedule;
import pathscope.text.BadInputException;
import pathscope.text.Messages;
import pathscope.text.Named;

/** Reads {@code .pathscope-lesson} files: JSON in which each stop keeps the map and settings of the one before. */
public final class LessonFile {
    public static final String EXTENSION = "pathscope-lesson";

    /** The lessons that come with Pathscope, in teaching order. */
    public static final List<String> BUNDLED = List.of(
            "hex-distance",
            "dijkstra-and-astar",
            "lying-heuristic",
            "weights",
            "six-workers",
            "first-meeting",
            "find-the-bug",
            "parallelism");

    static final Messages MESSAGES = new Messages("lesson");

    private static final int VERSION = 1;
    private static final Pattern OPENING =
            Pattern.compile("(?:\\xEF\\xBB\\xBF)?" + ForeignFormat.LESSON_OPENING, Pattern.DOTALL);
    private static final int MAX_CHARACTERS = 1 << 22;
    private static final Set<String> CARRIED =
            Set.of("map", "grid", "diagonals", "costs", "algorithm", "schedule", "seed", "pitfalls", "show");
    private static final Set<String> PER_STOP = Set.of("caption", "step", "mark", "lab", "claims");

    private final String name;
    private final @Nullable Path file;
    private final JsonObject carried = new JsonObject();
    private final Map<JsonElement, Board> boards = new HashMap<>();

    private LessonFile(String name, @Nullable Path file) {
        this.name = name;
        this.file = file;
    }

    public static boolean isLessonFile(Path file) {
        return EXTENSION.equalsIgnoreCase(PathUtils.getExtension(file))
                || OPENING.matcher(TextFiles.opening(file)).lookingAt();
    }

    public static Lesson read(Path file) {
        try (InputStream bytes = TextFiles.open(file)) {
            return new LessonFile(TextFiles.nameOf(file), file)
                    .parse(IOUtils.toString(
                            TextFiles.decode(new ByteArrayInputStream(bytes.readNBytes(MAX_CHARACTERS)))));
        } catch (IOException problem) {
            throw TextFiles.cannotRead(file, problem);
        }
    }

    public static Lesson bundled(String id) {
        return new LessonFile(id + "." + EXTENSION, null).parse(bundledText(id));
    }

    /** For a teacher to copy and change. */
    public static String bundledText(String id) {
        return Uncheck.get(
                () -> IOUtils.resourceToString("/pathscope/lessons/" + id + "." + EXTENSION, StandardCharsets.UTF_8));
    }

    private Lesson parse(String text) {
        List<Lesson.Stop> stops = new ArrayList<>();
        Fields lesson = new Fields(name, json(text));
        int version = lesson.get("version", JsonElement::getAsInt);
        if (version > VERSION) {
            throw lesson.error("newer", version, VERSION);
        }
        for (JsonObject stop : lesson.get(
                "stops",
                array -> array.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .toList())) {
            stops.add(parseStop(MESSAGES.get("stop", name, stops.size() + 1), stop));
        }
        if (stops.isEmpty()) {
            throw lesson.error("missing", "stops");
        }
        return new Lesson(lesson.get("title", LessonFile::words), stops);
    }

    private JsonObject json(String text) {
        try {
            return JsonParser.parseString(text).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException malformed) {
            Matcher line = Pattern.compile("line (\\d+)").matcher(String.valueOf(malformed.getMessage()));
            throw new BadInputException(MESSAGES.get("notJson", name, line.find() ? line.group(1) : "1"), malformed);
        }
    }

    private Lesson.Stop parseStop(String place, JsonObject object) {
        Fields stop = new Fields(place, object);
        for (String key : object.keySet()) {
            if (CARRIED.contains(key)
                    || Catalogue.options().stream()
                            .anyMatch(option -> option.id().equals(key))) {
                carried.add(key, object.get(key));
            } else if (!PER_STOP.contains(key)) {
                throw stop.error("unknown", key);
            }
        }
        Fields all = new Fields(place, carried);
        Board drawn = all.get("map", map -> boards.computeIfAbsent(map, this::readMap));
        Board board = drawn.with(new Rules(
                all.choice("grid", drawn.rules().tiling()),
                all.choice("diagonals", drawn.rules().diagonals()),
                all.choice("costs", drawn.rules().costs())));
        Setup setup = stop.placing(() -> new Setup(name, board, settings(all, board.rules())));
        List<Cell> marked = stop.list(
                "mark",
                List.of(),
                text -> Cell.parse(text).filter(cell -> board.terrain().contains(cell.x(), cell.y())));
        Set<Overlay> overlays =
                Set.copyOf(all.list("show", List.copyOf(Overlay.defaults()), id -> Named.find(Overlay.class, id)));
        int step = stop.get(
                "step",
                0,
                value -> value.getAsString().strip().equalsIgnoreCase("end")
                        ? Gate.ALL_STEPS
                        : Math.max(0, value.getAsInt()));
        return new Lesson.Stop(
                stop.get("caption", LessonFile::words),
                setup,
                step,
                marked,
                overlays,
                stop.get("lab", false, JsonElement::getAsBoolean));
    }

    private static Settings settings(Fields all, Rules rules) {
        Settings settings = Settings.of(all.get(
                        "algorithm",
                        Catalogue.defaultFor(rules),
                        id -> Catalogue.find(id.getAsString()).orElseThrow()))
                .with(all.choice("schedule", Schedule.TURNS), all.get("seed", 1L, JsonElement::getAsLong))
                .with(Set.copyOf(all.list("pitfalls", List.of(), Catalogue::findPitfall)));
        for (SearchOption<?> option : Catalogue.options()) {
            Settings before = settings;
            settings = all.get(option.id(), before, value -> before.withTyped(option, value.getAsString()));
        }
        return settings;
    }

    /** Rows of a character map, an example's name, or a file beside the lesson. */
    private Board readMap(JsonElement map) {
        ParsedMap reading = map.isJsonArray()
                ? MapReader.parse(
                        "map",
                        map.getAsJsonArray().asList().stream()
                                .map(JsonElement::getAsString)
                                .collect(Collectors.joining("\n")))
                : Example.named(map.getAsString())
                        .map(Example::read)
                        .orElseGet(() -> MapReader.read(besideLesson(map.getAsString())));
        if (reading.needsAsking()) {
            throw new BadInputException(MESSAGES.get("unsure", reading.name()));
        }
        // In a lesson, a matrix whose wall is 0 moves as map.txt does, whatever its name.
        boolean likeMapTxt = reading.format() == MapFormat.NUMBERS
                && reading.legend().roleOf("0").equals(Role.WALL);
        return reading.board(likeMapTxt ? reading.rules().with(Diagonals.ALWAYS) : reading.rules());
    }

    /** A lesson from someone else must not show whatever else is on this computer. */
    private Path besideLesson(String name) {
        Path folder = requireNonNull(file).toAbsolutePath().normalize().resolveSibling("");
        Path map = folder.resolve(name).normalize();
        if (!map.startsWith(folder)) {
            throw new BadInputException(MESSAGES.get("outside", name));
        }
        return map;
    }

    private static Lesson.Text words(JsonElement words) {
        if (!words.isJsonObject()) {
            return new Lesson.Text(Map.of("en", words.getAsString()));
        }
        Map<String, String> byLanguage = new LinkedHashMap<>();
        words.getAsJsonObject().asMap().forEach((language, text) -> byLanguage.put(language, text.getAsString()));
        if (byLanguage.isEmpty()) {
            throw new NoSuchElementException();
        }
        return new Lesson.Text(byLanguage);
    }
}
