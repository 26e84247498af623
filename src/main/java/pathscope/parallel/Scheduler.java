package pathscope.parallel;

import java.util.SplittableRandom;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;

/** Applies a {@link Schedule} and a {@link Slowdown} to the threads that are ready. Sets of threads are masks. */
final class Scheduler {
    private final Cast cast;
    private final Schedule schedule;
    private final SplittableRandom random;
    private Slowdown slowdown;
    private int firstInLine;
    private int movesSinceSlowThread;

    Scheduler(Cast cast, Schedule schedule, long seed, Slowdown slowdown) {
        this.cast = cast;
        this.schedule = schedule;
        this.random = new SplittableRandom(seed);
        this.slowdown = slowdown;
    }

    void slow(Slowdown newSlowdown) {
        slowdown = newSlowdown;
    }

    /** The threads that may try for the next move: one, unless they race. */
    int choose(int ready) {
        int others = ready & ~(1 << slowdown.thread());
        int eligible = others != 0 && movesSinceSlowThread < slowdown.factor() - 1 ? others : ready;
        return switch (schedule) {
            case RACE -> eligible;
            case RANDOM -> oneOf(eligible);
            case TURNS, MANUAL -> {
                int inLine = eligible & -(1 << firstInLine);
                yield Integer.lowestOneBit(inLine != 0 ? inLine : eligible);
            }
        };
    }

    void moved(int thread, EventKind move) {
        // After a broadcast the round goes in worker order, so worker 0 keeps its turn.
        boolean broadcast = cast.hasWorkers() && (move == EventKind.EXPAND || move == EventKind.GATHER);
        firstInLine = broadcast ? thread : thread + 1;
        movesSinceSlowThread = thread == slowdown.thread() ? 0 : movesSinceSlowThread + 1;
    }

    private int oneOf(int threads) {
        int rest = threads;
        for (int skip = random.nextInt(Integer.bitCount(threads)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Integer.lowestOneBit(rest);
    }
}
