package pathscope.run;

import java.util.Optional;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.replay.Playback;
import pathscope.search.ShortestCheck;
import pathscope.search.Solver;
import pathscope.text.BadInputException;
import pathscope.trace.Cast;
import pathscope.trace.EventSink;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** A named map, and settings that can run on it. Any other pairing is bad input. */
public record Setup(String name, Board board, Settings settings) {
    public Setup {
        settings.refusal(board).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
    }

    public Cast cast() {
        return settings.cast(board.rules());
    }

    public Trace newTrace() {
        return new Trace(cast(), board.terrain().size());
    }

    public Playback newPlayback(Trace trace) {
        return new Playback(board, settings.ranking(), trace);
    }

    public Setup with(Settings other) {
        return new Setup(name, board, other);
    }

    /** The true shortest route, if it is worth drawing beside this run's own. */
    public Optional<Outcome> routeToCompare(ShortestCheck.Verdict verdict) {
        return Optional.of(verdict.best())
                .filter(best -> best.found()
                        && (!verdict.shortest() || !settings.pitfalls().isEmpty()));
    }

    /** As many solvers as there are cores for, and memory at about 32 bytes a cell for each of their threads. */
    public int batchThreads() {
        Runtime runtime = Runtime.getRuntime();
        long fitting = runtime.maxMemory() / (32L * board.terrain().size() * cast().threads());
        return (int) Math.max(1, Math.min(runtime.availableProcessors() / cast().threads(), fitting));
    }

    /** Runs to the end on the calling thread, with no events. */
    public Outcome solve() {
        try (Solver solver = settings.newUnwatchedSolver(new Grid(board))) {
            return solver.solve(board.startIndex(), board.goalIndex(), Tracer.OFF);
        }
    }

    /** Runs to the end on the calling thread, reporting to the sink. */
    public Outcome solve(EventSink sink) {
        try (Solver solver = settings.newSolver(new Grid(board))) {
            return solver.solve(board.startIndex(), board.goalIndex(), settings.freeRunning(board.rules(), sink));
        }
    }

    public Recording record() {
        Trace trace = newTrace();
        return new Recording(this, trace, solve(trace));
    }
}
