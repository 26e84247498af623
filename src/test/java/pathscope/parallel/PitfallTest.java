package pathscope.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pathscope.grid.Board;
import pathscope.grid.Diagonals;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Ranking;
import pathscope.grid.Rules;
import pathscope.mapfile.Example;
import pathscope.replay.Narration;
import pathscope.replay.Playback;
import pathscope.run.Algorithm;
import pathscope.run.Mistakes;
import pathscope.run.Recording;
import pathscope.run.ResultText;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.search.Solver;
import pathscope.testing.Boards;
import pathscope.testing.Oracle;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

class PitfallTest {
    private static final Rules ALWAYS = Rules.SQUARE.with(Diagonals.ALWAYS);

    private static Setup with(Board board, Pitfall... pitfalls) {
        Settings settings = Settings.of(Algorithm.defaultFor(board.rules()));
        return new Setup(
                "",
                board,
                settings.with(pitfalls.length == 0 ? settings.possiblePitfalls(board.rules()) : Set.of(pitfalls)));
    }

    @Test
    void allFiveReproduceTheClassicRun() {
        Setup setup = with(Boards.example(Example.HEX_DEMO));
        assertThat(String.join(" ", Boards.expanded(setup)))
                .isEqualTo(
                        "6,3 7,3 6,4 8,3 8,4 8,4 5,5 9,3 9,2 9,4 7,5 4,5 5,4 6,6 9,1 5,4 7,6 8,6 3,5 4,4 4,6 4,3 4,4 4,6 9,6 8,7 2,5 8,7 3,6 3,3 4,7 3,6 5,2");
        assertThat(String.join(" ", Boards.compact(setup.board(), setup.solve().path())))
                .isEqualTo("6,3 6,4 5,5 4,5 3,5 4,4 4,3 5,2 5,1");
        assertThat(Mistakes.firstWrongStep(setup.record())).hasValue(2);
    }

    @ParameterizedTest
    @CsvSource({
        "hex-overwrite.txt, OVERWRITE_COST, 4", "hex-early-stop.txt, WEAK_HEURISTIC STOP_ON_DISCOVERY, 3",
                "hex-stale-position.txt, STALE_POSITION, 8",
        "hex-stale-position-lost.txt, STALE_POSITION, Infinity", "hex-all-pitfalls-long.txt, '', 4",
                "hex-all-pitfalls-lost.txt, '', Infinity",
        "square-first-meeting.txt, FIRST_MEETING, 20"
    })
    void givesTheKnownWrongAnswer(String file, String names, double cost) {
        Pitfall[] pitfalls = Pattern.compile(" ")
                .splitAsStream(names)
                .filter(name -> !name.isEmpty())
                .map(Pitfall::valueOf)
                .toArray(Pitfall[]::new);
        Recording recording = with(Boards.ofCase(file, file.startsWith("hex") ? Rules.HEX : ALWAYS), pitfalls)
                .record();
        assertThat(recording.outcome().cost()).isEqualTo(cost);
        assertThat(Mistakes.firstWrongStep(recording)).isPresent();
    }

    @Test
    void sharedParentsCannotTraceThePath() {
        Outcome outcome = with(Boards.ofCase("square-shared-parents.txt", ALWAYS), Pitfall.SHARED_PARENTS)
                .solve();
        assertThat(ResultText.headline(outcome)).contains("cost 30", "cannot be traced");
    }

    @Test
    void thePositionalListIsRightWithNoPitfallOn() {
        for (Board board : Boards.random(1, 200, 12)) {
            Grid grid = new Grid(board);
            try (Solver solver = new ParallelAStar(
                    grid, () -> new PositionalLists(grid, Ranking.byTotal(Heuristic.EXACT, 1), Set.of()))) {
                new Oracle(board).assertShortest(solver.solve(board.startIndex(), board.goalIndex(), Tracer.OFF));
            }
        }
    }

    @Test
    void everyMixEndsAndCanBeNarrated() {
        SplittableRandom random = new SplittableRandom(2);
        for (Board board : Boards.random(3, 300, 10)) {
            Settings settings = Settings.of(
                            random.nextBoolean() ? Algorithm.PARALLEL_ASTAR : Algorithm.BIDIRECTIONAL_DIJKSTRA)
                    .with(Schedule.RANDOM, random.nextLong());
            Set<Pitfall> some = settings.possiblePitfalls(board.rules()).stream()
                    .filter(unused -> random.nextBoolean())
                    .collect(Collectors.toSet());
            Recording recording = new Setup("", board, settings.with(some)).record();
            if (recording.outcome().path().length > 0) {
                new Oracle(board).assertLegal(recording.outcome());
            }
            Playback playback = recording.newPlayback();
            for (int position = 0; position <= recording.trace().size(); position += 3) {
                playback.seek(position);
                assertThat(Narration.of(playback).headline()).isNotBlank();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"OVERWRITE_COST", "STALE_POSITION", "FIRST_MEETING"})
    void findsASmallCounterexample(Pitfall pitfall) {
        Rules rules = pitfall == Pitfall.FIRST_MEETING ? ALWAYS : Rules.HEX;
        Board board = Mistakes.findCounterexample(
                        Settings.of(Algorithm.defaultFor(rules)).with(Set.of(pitfall)), rules, 1)
                .orElseThrow();
        assertThat(with(board, pitfall).solve().cost()).isGreaterThan(new Oracle(board).cost());
        assertThat(board.terrain().size()).isLessThanOrEqualTo(30);
    }
}
