package pathscope.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.Settings;
import pathscope.algorithm.astar.AStar;
import pathscope.algorithm.twosided.BidirectionalDijkstra;
import pathscope.algorithm.workers.ParallelAStar;
import pathscope.batch.Batch;
import pathscope.batch.RandomPairs;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.search.Solver;
import pathscope.text.Messages;
import pathscope.text.Named;
import pathscope.text.Numbers;
import pathscope.trace.Tracer;

/** Measures, on one board, what each kind of parallelism gains over one thread. Interrupting the thread cancels it. */
public final class SpeedLab {
    private static final Messages MESSAGES = new Messages("lab");
    private static final int SAMPLES = 7;
    private static final int MOST_BATCH_THREADS = 16;
    private static final int MOST_PAIRS = 50_000;

    /** A batch should take at least this long on one thread, and have enough pairs to share out. */
    private static final double BATCH_NANOS = 50e6;

    /** What is being shared between threads. */
    public enum Experiment implements Named {
        WORKERS,
        SIDES,
        BATCH;

        public String title() {
            return MESSAGES.get("experiment." + id());
        }
    }

    /** Speed-ups are one thread's time over the team's, from samples taken in turn: the middle, least and most. */
    public record Result(
            Experiment experiment,
            int threads,
            double soloNanos,
            double teamNanos,
            double speedUp,
            double least,
            double most) {}

    private final Board board;
    private final Grid grid;
    private final int batchThreads;
    private final Consumer<Result> onResult;
    private final DoubleConsumer progress;
    private int samplesTaken;

    private SpeedLab(Board board, int cores, Consumer<Result> onResult, DoubleConsumer progress) {
        this.board = board;
        this.grid = new Grid(board);
        // Going past the core count shows where the gain stops.
        this.batchThreads = Math.min(MOST_BATCH_THREADS, cores + 2);
        this.onResult = onResult;
        this.progress = progress;
    }

    public static void measure(Board board, int cores, Consumer<Result> onResult, DoubleConsumer progress) {
        SpeedLab lab = new SpeedLab(board, cores, onResult, progress);
        BidirectionalDijkstra sides = new BidirectionalDijkstra();
        lab.compareSolvers(
                Experiment.SIDES, sides.newSolver(Settings.of(sides), lab.grid).onOneThread(), sides);
        lab.compareBatches();
        lab.compareSolvers(Experiment.WORKERS, lab.newAStar(), new ParallelAStar());
    }

    private Solver newAStar() {
        return Settings.of(new AStar()).newSolver(grid);
    }

    private void compareSolvers(Experiment experiment, Solver solo, Algorithm threaded) {
        try (Solver team = Settings.of(threaded).newSolver(grid)) {
            compare(experiment, Settings.of(threaded).threads(board.rules()), search(solo), search(team));
        }
    }

    private Runnable search(Solver solver) {
        return () -> solver.solve(board.startIndex(), board.goalIndex(), Tracer.OFF);
    }

    private void compareBatches() {
        try (Batch solo = new Batch(this::newAStar, 1)) {
            List<Batch.Pair> pairs = enoughPairs(solo);
            for (int threads = 1; threads <= batchThreads; threads++) {
                try (Batch team = new Batch(this::newAStar, threads)) {
                    compare(
                            Experiment.BATCH,
                            threads,
                            () -> solo.run(pairs, () -> {}),
                            () -> team.run(pairs, () -> {}));
                }
            }
        }
    }

    /** Doubles the batch until it takes long enough. A few pairs, repeated, would run several times too fast. */
    private List<Batch.Pair> enoughPairs(Batch solo) {
        List<Batch.Pair> pool = RandomPairs.on(board.terrain(), MOST_PAIRS, 1);
        List<Batch.Pair> fewest = pool.subList(0, 4 * batchThreads);
        Stopwatch.warmUp(() -> solo.run(fewest, () -> {}));
        for (int count = fewest.size(); count < MOST_PAIRS; count *= 2) {
            List<Batch.Pair> pairs = pool.subList(0, count);
            if (Stopwatch.sample(() -> solo.run(pairs, () -> {})) >= BATCH_NANOS) {
                return pairs;
            }
        }
        return pool;
    }

    private void compare(Experiment experiment, int threads, Runnable solo, Runnable team) {
        Stopwatch.warmUp(solo);
        Stopwatch.warmUp(team);
        List<double[]> samples = new ArrayList<>();
        for (int i = 0; i < SAMPLES; i++) {
            double soloNanos = Stopwatch.sample(solo);
            double teamNanos = Stopwatch.sample(team);
            samples.add(new double[] {soloNanos / teamNanos, soloNanos, teamNanos});
            progress.accept(++samplesTaken / (SAMPLES * (batchThreads + 2.0)));
        }
        samples.sort(Comparator.comparingDouble(sample -> sample[0]));
        double[] middle = samples.get(SAMPLES / 2);
        onResult.accept(new Result(
                experiment, threads, middle[1], middle[2], middle[0], samples.get(0)[0], samples.get(SAMPLES - 1)[0]));
    }

    /** One sentence on an experiment's best result. It counts as a gain or a loss only if every sample agrees. */
    public static String explain(Result result, int cores) {
        String effect;
        String whyKey;
        if (result.least() > 1) {
            effect = MESSAGES.get("lab.faster", Numbers.brief(result.speedUp()));
            whyKey = "lab." + result.experiment().id() + ".gain";
        } else if (result.most() < 1) {
            effect = MESSAGES.get("lab.slower", Numbers.brief(1 / result.speedUp()));
            whyKey = "lab." + result.experiment().id() + ".noGain";
        } else {
            effect = MESSAGES.get("lab.same", Numbers.brief(result.least()), Numbers.brief(result.most()));
            whyKey = "lab.unclear";
        }
        String why = MESSAGES.get(whyKey);
        return MESSAGES.get("lab.sentence", result.experiment().title(), result.threads(), cores, effect, why);
    }
}
