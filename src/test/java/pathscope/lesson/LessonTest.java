package pathscope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pathscope.algorithm.WeightOption;
import pathscope.diagnosis.PitfallDiagnosis;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.mapfile.Example;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.run.Recording;
import pathscope.schedule.Gate;
import pathscope.testing.Boards;
import pathscope.testing.Oracle;
import pathscope.testing.Searches;
import pathscope.text.BadInputException;
import pathscope.text.Numbers;

class LessonTest {
    private static final Pattern COORDINATES = Pattern.compile("\\((\\d+), (\\d+)\\)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    static List<String> bundled() {
        return LessonFile.BUNDLED;
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void everyNumberInACaptionIsAClaimThatTheRunBearsOut(String id) {
        Lesson lesson = LessonFile.bundled(id);
        JsonArray stops = JsonParser.parseString(LessonFile.bundledText(id))
                .getAsJsonObject()
                .getAsJsonArray("stops");
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = lesson.stops().get(i);
            Recording run = stop.setup().record();
            Playback playback = run.newPlayback();
            playback.seek(run.trace().endOfStep(stop.scene().moment().step()));
            JsonObject claims = Objects.requireNonNullElse(
                    stops.get(i).getAsJsonObject().getAsJsonObject("claims"), new JsonObject());
            claims.asMap()
                    .forEach((name, claimed) -> assertThat(fact(name, stop, run, playback))
                            .as(id + ": " + name)
                            .isEqualTo(claimed.getAsString()));
            assertThat(stop.caption().byLanguage()).containsOnlyKeys("en", "zh").allSatisfy((language, caption) -> {
                assertThat(claims.asMap().values().stream().map(JsonElement::getAsString))
                        .containsAll(NUMBER.matcher(COORDINATES.matcher(caption).replaceAll(""))
                                .results()
                                .map(MatchResult::group)
                                .toList());
            });
        }
    }

    private static String fact(String name, Stop stop, Recording run, Playback playback) {
        Board board = stop.setup().board();
        SearchState state = playback.state();
        int rows = board.goal().y() - board.start().y();
        int columns = board.goal().x() - board.start().x();
        int distance = Oracle.hexDistance(board.start(), board.goal());
        return name.equals("taken")
                ? playback.cellOf(state.lastTaken()).compact()
                : Numbers.brief(
                        switch (name) {
                            case "cost" -> run.outcome().cost();
                            case "shortest" -> new Oracle(board).cost();
                            case "length" -> run.outcome().path().length - 1;
                            case "expansions" -> state.expansions();
                            case "open" -> state.openCount();
                            case "messages" -> (double) state.lanes().messages();
                            case "best" -> (double) run.trace().g(state.bestMeeting());
                            case "tops" -> (double) (state.watched(0) + state.watched(1));
                            case "weight" -> stop.setup().settings().get(WeightOption.WEIGHT);
                            case "markedWeight" ->
                                board.terrain()
                                        .weight(board.terrain()
                                                .index(stop.scene()
                                                        .display()
                                                        .marks()
                                                        .get(0)));
                            case "firstWrongStep" ->
                                PitfallDiagnosis.firstWrongStep(run)
                                        .orElseThrow()
                                        .step();
                            case "step" -> playback.step();
                            case "rows" -> rows;
                            case "columns" -> columns;
                            case "freeColumns" -> rows + columns - distance;
                            case "estimate" -> distance;
                            default -> throw new AssertionError("Unknown claim " + name);
                        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "{'version': 3} ~ version 3",
                "{'version': 1, 'stops': [ ~ line 1",
                "[] ~ not a lesson",
                "{'version': 1, 'title': 't', 'stops': [{'caption': 'c'}]} ~ stop 1: “map” is missing",
                "{'version': 1, 'title': 't', 'stops': [{'map': ['S.G'], 'caption': 'c'}, {'algorithm': 'best'}]} ~ stop 2: \"best\" is no value for “algorithm”",
                "{'version': 1, 'title': 't', 'stops': [{'mapp': 1}]} ~ “mapp” is no known setting",
                "{'version': 1, 'title': 't', 'stops': [{'map': 'gone.txt'}]} ~ no such file",
                "{'version': 1, 'title': 't', 'stops': [{'map': ['S.G'], 'pitfalls': ['oldest-first']}]} ~ does not apply"
            })
    void aFaultyLessonIsRefusedWithThePlace(String json, String message, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.pathscope-lesson"), json);
        assertThatThrownBy(() -> LessonFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.pathscope-lesson", message);
    }

    @Test
    void namesMayBeTypedInAnyCaseAndWithSpaces(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.pathscope-lesson"),
                "{'version': 1, 'title': 't', 'stops': [{'map': ['S.G'], 'caption': 'c', 'algorithm': ' BFS', 'step': 'End '}]}");
        Stop stop = LessonFile.read(file).stops().get(0);
        assertThat(stop.setup().settings().algorithm()).isEqualTo(Searches.BFS);
        assertThat(stop.scene().moment().step()).isEqualTo(Gate.ALL_STEPS);
    }

    @Test
    void aLessonIsKnownByItsContentAndReadsMapsOnlyFromItsOwnFolder(@TempDir Path folder) throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(folder.resolve("a.txt"), "S.G");
        Files.writeString(inner.resolve("a.txt"), "S..G");
        Function<String, String> lesson = map ->
                "{\"version\": 1, \"title\": \"t\", \"stops\": [{\"caption\": \"c\", \"map\": \"" + map + "\"}]}";
        Path file = Files.writeString(inner.resolve("lesson.json"), lesson.apply("a.txt"));
        assertThat(LessonFile.isLessonFile(file)).isTrue();
        assertThat(LessonFile.read(file)
                        .stops()
                        .get(0)
                        .setup()
                        .board()
                        .terrain()
                        .width())
                .isEqualTo(4);
        Files.writeString(file, lesson.apply("../a.txt"));
        assertThatThrownBy(() -> LessonFile.read(file)).hasMessageContaining("outside the folder");
    }

    @Test
    void theVersionOneSampleStillOpens() {
        Lesson lesson = LessonFile.read(Path.of("src/test/resources/saved/version-1.pathscope-lesson"));
        assertThat(lesson.stops())
                .extracting(
                        stop -> stop.setup().settings().algorithm().id(),
                        stop -> stop.scene().moment().step())
                .hasToString("[(\"astar\", 1), (\"astar\", " + Gate.ALL_STEPS + ")]");
        assertThat(lesson.stops().get(1).setup().board().rules().isHex()).isTrue();
    }

    @Test
    void anyCellTiedForLowestIsARightGuess() {
        Playback playback = Boards.setup(Boards.example(Example.HEX_DEMO), Searches.ASTAR)
                .record()
                .newPlayback();
        playback.seek(playback.trace().endOfStep(1));
        assertThat(Prediction.judge(playback, new Cell(7, 3)).right()).isTrue();
        playback.seek(playback.trace().endOfStep(2));
        assertThat(Prediction.judge(playback, new Cell(5, 5)))
                .isEqualTo(new Prediction(false, "No: (5, 5) has f = 2 + 4 = 6, but (7, 3) has f = 1 + 3 = 4."));
    }
}
