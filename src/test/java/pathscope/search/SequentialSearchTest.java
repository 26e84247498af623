package pathscope.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pathscope.generate.MapKind;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Costs;
import pathscope.grid.Diagonals;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.parallel.Batch;
import pathscope.parallel.Schedule;
import pathscope.run.Algorithm;
import pathscope.run.RandomPairs;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.testing.Boards;
import pathscope.testing.Oracle;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

class SequentialSearchTest {
    @ParameterizedTest
    @EnumSource(names = {"ASTAR", "DIJKSTRA", "JPS", "BFS", "GREEDY"})
    void keepsItsPromiseUnderAnyHeuristicAndWeight(Algorithm algorithm) {
        SplittableRandom random = new SplittableRandom(1);
        for (Board board : Boards.random(2, algorithm == Algorithm.JPS ? 5000 : 1200, 18)) {
            if (algorithm.refusal(board).isPresent()) {
                continue;
            }
            Settings settings = Settings.of(algorithm)
                    .with(
                            Heuristic.choices().get(random.nextInt(5)),
                            Boards.pick(random, new Double[] {1.0, 1.0, 0.5, 1.25, 3.0}));
            Outcome outcome = new Setup("", board, settings).solve();
            Oracle oracle = new Oracle(board);
            if (settings.promisesShortest(board) || !outcome.found()) {
                oracle.assertShortest(outcome);
            } else {
                oracle.assertLegal(outcome);
            }
            ShortestCheck.Verdict verdict = ShortestCheck.of(board, outcome);
            oracle.assertShortest(verdict.best());
            assertThat(verdict.shortest()).isEqualTo(!(outcome.cost() > oracle.cost() + 1e-6));
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneSolverAnswersManyQueries(Algorithm algorithm) {
        Board board = MapKind.SCATTER.generate(Rules.SQUARE.with(Diagonals.NONE), 24, 19, 0.33, 5);
        Grid grid = new Grid(board);
        try (Solver solver = Settings.of(algorithm).newSolver(grid)) {
            for (Batch.Pair pair : RandomPairs.on(board.terrain(), 60, 3)) {
                Oracle oracle = new Oracle(board.withEndpoints(
                        board.terrain().cell(pair.start()), board.terrain().cell(pair.goal())));
                Outcome outcome = solver.solve(pair.start(), pair.goal(), Tracer.OFF);
                if (!Settings.of(algorithm).promisesShortest(board) && outcome.found()) {
                    oracle.assertLegal(outcome);
                } else {
                    oracle.assertShortest(outcome);
                }
            }
        }
    }

    @Test
    void labelsOutliveTheirSupplyOfQueryNumbers() {
        Labels labels = new Labels(Terrain.filled(2, 1, Terrain.FLOOR));
        for (int query = 0; query < 600_000; query++) {
            labels.clear();
            assertThat(labels.isReached(0) || labels.isReached(1)).isFalse();
            labels.open(query == 0 ? 0 : 1, 7, 0);
        }
    }

    @Test
    void theCheckRejectsAnIllegalOrMispricedRoute() {
        Board board = Boards.drawn(Rules.SQUARE, "S#G", "...");
        assertThat(ShortestCheck.of(board, new Outcome(new int[] {0, 3, 4, 5, 2}, 40, 0))
                        .shortest())
                .isTrue();
        assertThat(ShortestCheck.of(board, new Outcome(new int[] {0, 3, 4, 5, 2}, 39, 0))
                        .shortest())
                .isFalse();
        assertThat(ShortestCheck.of(board, new Outcome(new int[] {0, 4, 2}, 28, 0))
                        .shortest())
                .isFalse();
        assertThat(ShortestCheck.of(board, Outcome.noPath(0)).shortest()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"ASTAR", "BIDIRECTIONAL_DIJKSTRA"})
    void costsDoNotOverflowOnTheLargestHeaviestSerpentine(Algorithm algorithm) {
        int side = Terrain.MAX_SIDE;
        byte[] weights = new byte[side * side];
        for (int y = 0; y < side; y += 2) {
            Arrays.fill(weights, y * side, (y + 1) * side, (byte) 9);
            weights[(y + 1) * side + (y % 4 == 0 ? side - 1 : 0)] = 9;
        }
        Terrain terrain = new Terrain(side, side, weights);
        Board board = new Board(terrain, Rules.SQUARE.with(Costs.OCTILE), new Cell(0, 0), new Cell(0, side - 1));
        Outcome outcome = new Setup("", board, Settings.of(algorithm).with(Schedule.RACE, 0)).solve();
        assertThat(outcome.cost()).isEqualTo(9.0 * (terrain.size() - terrain.wallCount() - 1));
        assertThat(ShortestCheck.of(board, outcome).shortest()).isTrue();
    }
}
