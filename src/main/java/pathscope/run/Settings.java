package pathscope.run;

import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Ranking;
import pathscope.grid.Rules;
import pathscope.parallel.Gate;
import pathscope.parallel.Pitfall;
import pathscope.parallel.PositionalLists;
import pathscope.parallel.QueueLists;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.parallel.WorkerLists;
import pathscope.search.Solver;
import pathscope.text.BadInputException;
import pathscope.text.Numbers;
import pathscope.trace.Cast;
import pathscope.trace.EventSink;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** Everything about a run except the map. */
public record Settings(
        Algorithm algorithm,
        Heuristic heuristic,
        double weight,
        Schedule schedule,
        long seed,
        Set<Pitfall> pitfalls,
        Slowdown slowdown) {
    public static final double MAX_WEIGHT = 10;

    public Settings {
        if (!(weight >= 0 && weight <= MAX_WEIGHT)) {
            throw new BadInputException(Names.MESSAGES.get("refusal.weight", Numbers.brief(MAX_WEIGHT)));
        }
        pitfalls = Collections.unmodifiableSet(new TreeSet<>(pitfalls));
    }

    public static Settings of(Algorithm algorithm) {
        return new Settings(algorithm, Heuristic.EXACT, 1, Schedule.TURNS, 1, Set.of(), Slowdown.NONE);
    }

    public Settings with(Algorithm other) {
        return new Settings(other, heuristic, weight, schedule, seed, pitfalls, slowdown);
    }

    public Settings with(Heuristic other, double otherWeight) {
        return new Settings(algorithm, other, otherWeight, schedule, seed, pitfalls, slowdown);
    }

    public Settings with(Schedule other, long otherSeed) {
        return new Settings(algorithm, heuristic, weight, other, otherSeed, pitfalls, slowdown);
    }

    public Settings with(Set<Pitfall> others) {
        return new Settings(algorithm, heuristic, weight, schedule, seed, others, slowdown);
    }

    public Settings with(Slowdown other) {
        return new Settings(algorithm, heuristic, weight, schedule, seed, pitfalls, other);
    }

    public Cast cast(Rules rules) {
        return algorithm.cast(rules);
    }

    public Ranking ranking() {
        Ranking ranking =
                algorithm.ranking(pitfalls.contains(Pitfall.WEAK_HEURISTIC) ? Heuristic.WEAK : heuristic, weight);
        return pitfalls.contains(Pitfall.OLDEST_FIRST) ? ranking.withOldestFirst() : ranking;
    }

    public boolean promisesShortest(Board board) {
        return pitfalls.isEmpty() && algorithm.promisesShortest(board, ranking());
    }

    /** The pitfalls that this algorithm has under these rules. */
    public Set<Pitfall> possiblePitfalls(Rules rules) {
        return Arrays.stream(Pitfall.values())
                .filter(pitfall -> pitfall.appliesTo(cast(rules), rules))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Why this cannot run on the board, if it cannot. */
    public Optional<String> refusal(Board board) {
        for (Pitfall pitfall : pitfalls) {
            if (!possiblePitfalls(board.rules()).contains(pitfall)) {
                return Optional.of(Names.MESSAGES.get(
                        "refusal.pitfall",
                        pitfall.id(),
                        algorithm.id(),
                        board.rules().tiling().id()));
            }
        }
        if (!pitfalls.isEmpty() && board.terrain().size() > Pitfall.MAX_CELLS) {
            return Optional.of(Names.MESSAGES.get("refusal.pitfallSize", Pitfall.MAX_CELLS));
        }
        return algorithm.refusal(board);
    }

    /** The nearest settings that can run on the board. */
    public Settings fittedTo(Board board) {
        Settings fitted = algorithm.refusal(board).isPresent() ? with(Algorithm.ASTAR) : this;
        Set<Pitfall> kept = new TreeSet<>(pitfalls);
        kept.retainAll(board.terrain().size() > Pitfall.MAX_CELLS ? Set.of() : fitted.possiblePitfalls(board.rules()));
        return fitted.with(kept)
                .with(slowdown.thread() < fitted.cast(board.rules()).threads() ? slowdown : Slowdown.NONE);
    }

    /** One worker's lists for six-worker A*. */
    public WorkerLists workerLists(Grid grid) {
        return pitfalls.isEmpty() ? new QueueLists(grid, ranking()) : new PositionalLists(grid, ranking(), pitfalls);
    }

    /** A solver to be watched: its tracer must carry {@link #newGate}. */
    public Solver newSolver(Grid grid) {
        return algorithm.build(grid, this);
    }

    public Gate newGate(Rules rules) {
        return Gate.of(cast(rules), schedule, seed, slowdown);
    }

    /** A tracer for a run that follows the schedule but never pauses. */
    public Tracer freeRunning(Rules rules, EventSink sink) {
        Gate gate = newGate(rules);
        gate.allowSteps(Gate.ALL_STEPS);
        return new Tracer(sink, gate);
    }

    /** A solver that nobody watches. It takes no tracer, and goes through a gate only if the schedule needs one. */
    public Solver newUnwatchedSolver(Grid grid) {
        Solver solver = newSolver(grid);
        Cast cast = cast(grid.rules());
        if (cast.threads() == 1 || (schedule == Schedule.RACE && (pitfalls.isEmpty() || cast.hasWorkers()))) {
            return solver;
        }
        return new Solver() {
            @Override
            public Outcome solve(int start, int goal, Tracer unused) {
                return solver.solve(start, goal, freeRunning(grid.rules(), EventSink.NOWHERE));
            }

            @Override
            public void close() {
                solver.close();
            }
        };
    }
}
