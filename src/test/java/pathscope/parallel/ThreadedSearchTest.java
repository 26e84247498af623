package pathscope.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.mapfile.Example;
import pathscope.run.Algorithm;
import pathscope.run.RandomPairs;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.search.Solver;
import pathscope.testing.Boards;
import pathscope.testing.LiveThreads;
import pathscope.testing.Oracle;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.ExpansionLog;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

class ThreadedSearchTest {
    /** Raise with {@code -Dpathscope.races=100000} for a soak. */
    private static final int RACES = Integer.getInteger("pathscope.races", 2000);

    @ParameterizedTest
    @CsvSource({
        "PARALLEL_ASTAR, TURNS",
        "PARALLEL_ASTAR, RACE",
        "PARALLEL_ASTAR, RANDOM",
        "BIDIRECTIONAL_DIJKSTRA, TURNS",
        "BIDIRECTIONAL_DIJKSTRA, RACE",
        "BIDIRECTIONAL_DIJKSTRA, RANDOM"
    })
    void isShortestUnderEverySchedule(Algorithm algorithm, Schedule schedule) {
        SplittableRandom random = new SplittableRandom(4);
        for (Board board : Boards.random(5, 300, 12)) {
            Settings settings = Settings.of(algorithm)
                    .with(schedule, random.nextLong())
                    .with(new Slowdown(random.nextInt(2), random.nextInt(1, 5)));
            new Oracle(board)
                    .assertShortest(new Setup("", board, settings).record().outcome());
        }
        LiveThreads.awaitNone();
    }

    @Test
    void ungatedRacesAreShortest() {
        SplittableRandom random = new SplittableRandom(6);
        int bothSidesWorked = 0;
        for (int race = 0; race < RACES; race += 50) {
            Board board = Boards.random(random, 70);
            Oracle oracle = new Oracle(board);
            Algorithm algorithm = race % 500 == 0 ? Algorithm.PARALLEL_ASTAR : Algorithm.BIDIRECTIONAL_DIJKSTRA;
            try (Solver solver = Settings.of(algorithm).newSolver(new Grid(board))) {
                for (Batch.Pair pair : RandomPairs.on(board.terrain(), 50, race)) {
                    Outcome outcome = solver.solve(pair.start(), pair.goal(), Tracer.OFF);
                    double shortest = oracle.cost(
                            board.terrain().cell(pair.start()), board.terrain().cell(pair.goal()));
                    assertThat(outcome.cost())
                            .as(() -> pair + " on " + Boards.text(board))
                            .isCloseTo(shortest, within(1e-6));
                    bothSidesWorked += outcome.meeting()
                                    .filter(meeting ->
                                            Math.min(meeting.forwardCost(), meeting.backwardCost()) > shortest / 4)
                                    .isPresent()
                            ? 1
                            : 0;
                }
            }
        }
        assertThat(bothSidesWorked).isPositive();
        LiveThreads.awaitNone();
    }

    @Test
    void oneThreadCanDriveBothSides() {
        for (Board board : Boards.random(7, 300, 30)) {
            new Oracle(board)
                    .assertShortest(BidirectionalDijkstra.onOneThread(new Grid(board))
                            .solve(board.startIndex(), board.goalIndex(), Tracer.OFF));
        }
    }

    @Test
    void workersExpandExactlyWhatAStarDoes() {
        assertThat(Boards.expanded(Boards.setup(Boards.example(Example.HEX_DEMO), Algorithm.PARALLEL_ASTAR)))
                .containsExactly("6,3", "6,4", "7,3", "5,4", "4,3", "5,2");
        SplittableRandom random = new SplittableRandom(8);
        for (Board board : Boards.random(9, 300, 12)) {
            Settings settings = Settings.of(Algorithm.ASTAR)
                    .with(Heuristic.choices().get(random.nextInt(5)), random.nextInt(4) * 0.5 + 0.5)
                    .with(Schedule.RACE, 0);
            assertThat(Boards.expanded(new Setup("", board, settings.with(Algorithm.PARALLEL_ASTAR))))
                    .isEqualTo(Boards.expanded(new Setup("", board, settings)));
        }
    }

    @Test
    void everyWorkersListsAreEqualAfterEveryRound() {
        for (Board board : Boards.random(10, 60, 10)) {
            Grid grid = new Grid(board);
            List<WorkerLists> copies = new ArrayList<>();
            Map<Integer, List<List<Object>>> snapshots = new HashMap<>();
            Settings settings = Settings.of(Algorithm.PARALLEL_ASTAR).with(Schedule.RANDOM, 11);
            try (Solver solver = new ParallelAStar(grid, () -> {
                copies.add(settings.workerLists(grid));
                return copies.get(copies.size() - 1);
            })) {
                Outcome outcome = solver.solve(
                        board.startIndex(),
                        board.goalIndex(),
                        settings.freeRunning(board.rules(), (kind, worker, cell, value, detail) -> {
                            if (kind == EventKind.COPY) {
                                snapshots
                                        .computeIfAbsent(worker, unused -> new ArrayList<>())
                                        .add(contents(
                                                copies.get(worker),
                                                board.terrain().size()));
                            }
                        }));
                assertThat(new HashSet<>(copies)).hasSize(board.rules().neighbourCount());
                for (int worker = 0; worker < copies.size(); worker++) {
                    assertThat(snapshots.getOrDefault(worker, List.of()))
                            .hasSize(outcome.expansions())
                            .isEqualTo(snapshots.getOrDefault(0, List.of()));
                }
            }
        }
    }

    private static List<Object> contents(WorkerLists lists, int cells) {
        return List.of(
                lists.pick(),
                lists.openCount(),
                IntStream.range(0, cells)
                        .mapToObj(cell -> lists.costOf(cell) + " " + lists.probe(cell, 0))
                        .toList());
    }

    @Test
    void sidesTakeTurnsOnTheirOwnThreadsForwardFirst() {
        List<Integer> sides = new ArrayList<>();
        Set<Thread> threads = new HashSet<>();
        Outcome outcome = Boards.setup(Boards.example(Example.MAP_TXT), Algorithm.BIDIRECTIONAL_DIJKSTRA)
                .solve((kind, side, cell, value, detail) -> {
                    if (kind == EventKind.EXPAND) {
                        sides.add(side);
                        threads.add(Thread.currentThread());
                    }
                });
        assertThat(sides)
                .isEqualTo(IntStream.range(0, outcome.expansions())
                        .mapToObj(step -> step % 2)
                        .toList());
        assertThat(threads).hasSize(2);
        assertThat(outcome.meeting().orElseThrow().cost()).isEqualTo(886);
    }

    @Test
    void aSeedFixesTheRandomSchedule() {
        LongFunction<List<String>> run = seed -> Boards.events(new Setup(
                        "",
                        Boards.example(Example.HEX_DEMO),
                        Settings.of(Algorithm.PARALLEL_ASTAR).with(Schedule.RANDOM, seed))
                .record()
                .trace());
        assertThat(run.apply(1)).isEqualTo(run.apply(1)).isNotEqualTo(run.apply(2));
    }

    @Test
    void aSlowedSideGetsItsShare() {
        ExpansionLog log = new ExpansionLog();
        new Setup(
                        "",
                        Boards.example(Example.MAP_TXT),
                        Settings.of(Algorithm.BIDIRECTIONAL_DIJKSTRA).with(new Slowdown(Cast.BACKWARD, 4)))
                .solve(log);
        assertThat(IntStream.range(0, 8).map(log::side)).containsExactly(0, 0, 0, 1, 0, 0, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aWorkersFailureEndsEveryPeer(int failing) {
        Setup setup = Boards.setup(Boards.example(Example.HEX_DEMO), Algorithm.PARALLEL_ASTAR);
        assertThatThrownBy(() -> setup.solve((kind, worker, cell, value, detail) -> {
                    if (kind == EventKind.PROBE && worker == failing) {
                        throw new IllegalStateException("broken worker");
                    }
                }))
                .hasMessage("broken worker");
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
        LiveThreads.awaitNone();
    }
}
