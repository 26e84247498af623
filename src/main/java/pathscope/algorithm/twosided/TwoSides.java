package pathscope.algorithm.twosided;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pathscope.algorithm.Pitfall;
import pathscope.grid.Grid;
import pathscope.schedule.Stepper;
import pathscope.search.CostTable;
import pathscope.search.TeamSolver;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * Two {@link Side}s that search towards each other (Pohl, 1971). The first cell that both reach need not lie on a
 * shortest route, so they go on until their {@link BestMeeting} cannot be beaten. Pitfalls need a gate.
 */
final class TwoSides extends TeamSolver {
    private final Grid grid;
    private final Set<Pitfall> pitfalls;
    private final Side.Lists forwardLists;
    private final Side.Lists backwardLists;
    private @Nullable BestMeeting meeting;

    TwoSides(Grid grid, Set<Pitfall> pitfalls) {
        super("side", 2);
        this.grid = grid;
        this.pitfalls = pitfalls;
        this.forwardLists = new Side.Lists(new CostTable(grid));
        this.backwardLists = new Side.Lists(new CostTable(grid));
    }

    @Override
    protected List<Stepper> seed(int start, int goal, Tracer trace) {
        Side forward = new Side(grid, Side.FORWARD, forwardLists, start, trace);
        Side backward = new Side(grid, Side.BACKWARD, backwardLists, goal, trace);
        BestMeeting shared = pitfalls.isEmpty()
                ? new BestMeeting(grid, forward, backward)
                : new FaultyMeeting(grid, forward, backward, pitfalls);
        if (start == goal) {
            shared.offer(forward, start, 0, trace);
        }
        meeting = shared;
        return List.of(forward.towards(shared), backward.towards(shared));
    }

    @Override
    protected Outcome outcome() {
        return requireNonNull(meeting).outcome();
    }

    @Override
    protected int expansions() {
        return requireNonNull(meeting).expansions();
    }
}
