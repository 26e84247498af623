package pathscope.trace;

import java.util.Arrays;

/** Where each thread stands in its protocol after some moves, and so who can move next. Sets of threads are masks. */
public final class Progress {
    private final Cast cast;
    private final int[] probes;
    private final int[] applies;
    private int picks;
    private int gathers;
    private int stopped;
    private boolean finished;

    public Progress(Cast cast) {
        this.cast = cast;
        this.probes = new int[cast.threads()];
        this.applies = new int[cast.threads()];
    }

    public Progress(Progress other) {
        this.cast = other.cast;
        this.probes = other.probes.clone();
        this.applies = other.applies.clone();
        this.picks = other.picks;
        this.gathers = other.gathers;
        this.stopped = other.stopped;
        this.finished = other.finished;
    }

    public void recordMove(int thread, EventKind move) {
        switch (move) {
            case EXPAND -> picks++;
            case PROBE -> probes[thread]++;
            case GATHER -> gathers++;
            case APPLY -> applies[thread]++;
            case FINISH, REPORT, STOP -> {
                stopped |= 1 << thread;
                finished |= move == EventKind.FINISH;
            }
            default -> throw new IllegalArgumentException(move + " is no move");
        }
    }

    /** Whether the result is decided. Some threads may not have heard yet. */
    public boolean isFinished() {
        return finished;
    }

    public boolean hasStopped(int thread) {
        return (stopped >> thread & 1) != 0;
    }

    /** The thread's next move. {@code EXPAND} stands for any move that starts a step. */
    public EventKind nextMove(int thread) {
        if (probes[thread] > applies[thread]) {
            return thread == 0 && gathers < picks ? EventKind.GATHER : EventKind.APPLY;
        }
        if (cast.hasWorkers() && probes[thread] < picks) {
            return EventKind.PROBE;
        }
        if (finished) {
            return EventKind.STOP;
        }
        return cast.hasWorkers() && thread != 0 ? EventKind.PROBE : EventKind.EXPAND;
    }

    /** The threads whose messages this one needs before its next move. */
    public int waitsFor(int thread) {
        return switch (nextMove(thread)) {
            case PROBE -> probes[thread] < picks ? 0 : 1;
            case APPLY -> gathers < probes[thread] ? 1 : 0;
            case GATHER -> yetToProbe();
            default -> 0;
        };
    }

    /** The threads that could move now. */
    public int ready() {
        int ready = 0;
        for (int thread = 0; thread < cast.threads(); thread++) {
            if (!hasStopped(thread) && waitsFor(thread) == 0) {
                ready |= 1 << thread;
            }
        }
        return ready;
    }

    public int roundsApplied(int worker) {
        return applies[worker];
    }

    /** Messages between workers so far: a broadcast is one to each other worker. */
    public long messages() {
        long broadcasts = (long) picks + gathers + (finished ? 1 : 0);
        return cast.hasWorkers()
                ? broadcasts * (cast.threads() - 1)
                        + Arrays.stream(probes).skip(1).asLongStream().sum()
                : 0;
    }

    private int yetToProbe() {
        int late = 0;
        for (int worker = 0; worker < probes.length; worker++) {
            late |= probes[worker] < picks ? 1 << worker : 0;
        }
        return late;
    }
}
