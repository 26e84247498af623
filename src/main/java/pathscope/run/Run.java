package pathscope.run;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Grid;
import pathscope.parallel.Gate;
import pathscope.parallel.Slowdown;
import pathscope.parallel.Threads;
import pathscope.search.ShortestCheck;
import pathscope.search.Solver;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/**
 * A search on live threads that wait at a gate, followed by the check of its result. Its methods never block, so a
 * window may call them.
 */
public final class Run {
    private final Setup setup;
    private final Trace trace;
    private final Gate gate;
    private final Thread thread;
    private final boolean replayed;
    private volatile @Nullable Outcome outcome;
    private volatile ShortestCheck.@Nullable Verdict verdict;
    private volatile @Nullable Throwable failure;

    /** Starts it paused. The threads first make the dictated moves, which is how a run branches from another. */
    public Run(Setup setup, Workshop workshop, int... dictated) {
        this(setup, setup.newTrace(), null, workshop, dictated);
    }

    /** Shows a recording; only the check runs. */
    public Run(Recording recording, Workshop workshop) {
        this(recording.setup(), recording.trace(), recording.outcome(), workshop);
    }

    Run(Setup setup, Trace trace, @Nullable Outcome recorded, Workshop workshop, int... dictated) {
        this.setup = setup;
        this.trace = trace;
        this.outcome = recorded;
        this.replayed = recorded != null;
        this.gate = setup.settings().newGate(setup.board().rules());
        if (dictated.length > 0) {
            dictate(dictated);
        }
        this.thread = workshop.start(() -> work(workshop));
    }

    private void work(Workshop workshop) {
        try {
            Threads.checkNotCancelled();
            Outcome result = outcome == null ? search(workshop) : outcome;
            outcome = result;
            verdict = check(result, workshop);
        } catch (CancellationException cancelled) {
            // Nobody is waiting for the result any more.
        } catch (RuntimeException | Error problem) {
            workshop.discard();
            failure = problem;
        }
    }

    private Outcome search(Workshop workshop) {
        try (Solver solver = workshop.solverFor(setup)) {
            return solver.solve(setup.board().startIndex(), setup.board().goalIndex(), new Tracer(trace, gate));
        }
    }

    private ShortestCheck.Verdict check(Outcome result, Workshop workshop) {
        // On a map that is large for this heap, the solver must make room for the check.
        if (setup.board().terrain().size() > Runtime.getRuntime().maxMemory() / 128) {
            workshop.discard();
        }
        return ShortestCheck.of(setup.board(), result);
    }

    public Setup setup() {
        return setup;
    }

    public Trace trace() {
        return trace;
    }

    public boolean isReplayed() {
        return replayed;
    }

    public void allowSteps(int steps) {
        gate.allowSteps(trace.isCutShort() ? Gate.ALL_STEPS : steps);
    }

    /** Lets exactly these threads move, in this order. */
    public void dictate(int... threads) {
        gate.allowSteps(-1);
        gate.dictate(threads);
    }

    public void slow(Slowdown slowdown) {
        gate.slow(slowdown);
    }

    /** How many steps are recorded in full. */
    public int completeSteps() {
        boolean over = outcome != null || trace.isCutShort();
        int rested = gate.restedAfter();
        int begun = trace.steps();
        return over ? begun : Math.min(begun, Math.max(begun - 1, rested));
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    public Optional<ShortestCheck.Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** What ended the run early, such as running out of memory. */
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    /** Wakes and ends its threads, without waiting for them. */
    public void cancel() {
        thread.interrupt();
    }

    /** Waits for its threads, which must have been let run to the end. Unlike the rest, this blocks. */
    public Recording awaitRecording() {
        try {
            thread.join();
        } catch (InterruptedException cancelled) {
            throw new CancellationException();
        }
        return toRecording();
    }

    /** Whether all its threads have ended. */
    public boolean isOver() {
        return !thread.isAlive();
    }

    /**
     * The whole run, for export. If it is not over, the moves so far are repeated on the calling thread and it goes on
     * from there, so what has been shown stays the same even in a race.
     */
    public Recording toRecording() {
        Outcome result = outcome;
        if (result != null) {
            return new Recording(setup, trace, result);
        }
        try (Solver solver = setup.settings().newSolver(new Grid(setup.board()))) {
            return Rerun.following(setup, solver, trace.moversBefore(trace.size()));
        }
    }
}
