package pathscope.run;

import com.carrotsearch.hppc.ByteArrayList;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pathscope.generate.MapKind;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.parallel.ParallelAStar;
import pathscope.parallel.PositionalLists;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.replay.Divergence;
import pathscope.search.ShortestCheck;
import pathscope.search.Solver;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** Shows where a run with pitfalls goes wrong, and finds small maps on which it does. */
public final class Mistakes {
    private static final int MAPS_TO_TRY = 3000;
    private static final int LONGEST_SIDE = 9;

    private Mistakes() {}

    /** The first step that differs from the same program with no pitfall on, moving in the same order. */
    public static OptionalInt firstWrongStep(Recording faulty) {
        Trace trace = faulty.trace();
        try (Solver solver = reference(faulty.setup())) {
            return Divergence.inLists(
                    trace,
                    Rerun.following(faulty.setup(), solver, trace.moversBefore(trace.size()))
                            .trace());
        }
    }

    private static Solver reference(Setup faulty) {
        Grid grid = new Grid(faulty.board());
        Settings sound = faulty.settings().with(Set.of());
        // The positional list breaks a few ties its own way, so it is its own reference.
        return faulty.cast().hasWorkers()
                ? new ParallelAStar(grid, () -> new PositionalLists(grid, sound.ranking(), Set.of()))
                : sound.newSolver(grid);
    }

    /** A map with a wrong result; failing that, one with wasted expansions; failing that, none. */
    public static Optional<Board> findCounterexample(Settings faulty, Rules rules, long seed) {
        // Workers give one result under any schedule, and racing is quickest.
        Settings settings = faulty.with(faulty.cast(rules).hasWorkers() ? Schedule.RACE : Schedule.TURNS, 0)
                .with(Slowdown.NONE);
        Predicate<Board> wrong = board ->
                !ShortestCheck.of(board, new Setup("", board, settings).solve()).shortest();
        Predicate<Board> wasteful = board -> isWasteful(new Setup("", board, settings));
        return search(rules, seed, wrong).or(() -> search(rules, seed, wasteful));
    }

    private static boolean isWasteful(Setup faulty) {
        if (!faulty.cast().hasWorkers()) {
            return false;
        }
        try (Solver solver = reference(faulty)) {
            return faulty.solve().expansions()
                    > solver.solve(faulty.board().startIndex(), faulty.board().goalIndex(), Tracer.OFF)
                            .expansions();
        }
    }

    private static Optional<Board> search(Rules rules, long seed, Predicate<Board> fails) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> MapKind.scatterWithRandomEnds(
                        rules,
                        random.nextInt(4, LONGEST_SIDE + 1),
                        random.nextInt(4, LONGEST_SIDE + 1),
                        random.nextLong()))
                .limit(MAPS_TO_TRY)
                .filter(fails)
                .findFirst()
                .map(board -> shrink(board, fails));
    }

    /** Removes rows, columns and walls for as long as it still fails. */
    private static Board shrink(Board board, Predicate<Board> fails) {
        return simpler(board)
                .filter(fails)
                .findFirst()
                .map(smaller -> shrink(smaller, fails))
                .orElse(board);
    }

    private static Stream<Board> simpler(Board board) {
        Terrain terrain = board.terrain();
        Stream<Board> fewerColumns =
                IntStream.range(0, terrain.width()).boxed().flatMap(x -> without(board, x, 1, 0, 0));
        // Hex rows also go in pairs, which keeps the others' shift.
        Stream<Board> fewerRows = IntStream.range(0, terrain.height())
                .boxed()
                .flatMap(y -> Stream.concat(without(board, 0, 0, y, 1), without(board, 0, 0, y, 2)));
        Stream<Board> fewerWalls = IntStream.range(0, terrain.size())
                .filter(cell -> terrain.weight(cell) == Terrain.WALL)
                .mapToObj(cell -> {
                    byte[] weights = terrain.copyOfWeights();
                    weights[cell] = Terrain.FLOOR;
                    return board.with(new Terrain(terrain.width(), terrain.height(), weights));
                });
        return Stream.concat(Stream.concat(fewerColumns, fewerRows), fewerWalls);
    }

    /** The board without some columns and rows; nothing if they hold an endpoint or run off the map. */
    private static Stream<Board> without(Board board, int left, int columns, int top, int rows) {
        Terrain terrain = board.terrain();
        Predicate<Cell> removed =
                cell -> (cell.x() >= left && cell.x() < left + columns) || (cell.y() >= top && cell.y() < top + rows);
        if (top + rows > terrain.height() || removed.test(board.start()) || removed.test(board.goal())) {
            return Stream.empty();
        }
        ByteArrayList kept = new ByteArrayList();
        IntStream.range(0, terrain.size())
                .filter(cell -> !removed.test(terrain.cell(cell)))
                .forEach(cell -> kept.add((byte) terrain.weight(cell)));
        UnaryOperator<Cell> moved =
                cell -> new Cell(cell.x() - (cell.x() > left ? columns : 0), cell.y() - (cell.y() > top ? rows : 0));
        Terrain smaller = new Terrain(terrain.width() - columns, terrain.height() - rows, kept.toArray());
        return Stream.of(new Board(smaller, board.rules(), moved.apply(board.start()), moved.apply(board.goal())));
    }
}
