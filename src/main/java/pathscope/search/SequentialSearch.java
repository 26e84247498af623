package pathscope.search;

import pathscope.grid.Grid;
import pathscope.trace.EventKind;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** The loop that every one-thread search shares: take a cell, stop if it is the goal, otherwise expand it. */
abstract class SequentialSearch implements Solver {
    static final int THREAD = 0;

    final Grid grid;

    SequentialSearch(Grid grid) {
        this.grid = grid;
    }

    @Override
    public final Outcome solve(int start, int goal, Tracer tracer) {
        reset(start, goal);
        tracer.report(EventKind.ADD, THREAD, start, 0, Tracer.NO_CELL);
        tracer.commit();
        for (int expansions = 0; ; expansions++) {
            tracer.beginMove(THREAD);
            int cell = takeNext();
            if (cell == goal || cell == Tracer.NO_CELL) {
                tracer.report(EventKind.FINISH, THREAD, cell, cell == goal ? labels().cost(goal) : Tracer.INFINITY);
                tracer.endMove(THREAD);
                return cell == goal ? outcome(start, goal, expansions) : Outcome.noPath(expansions);
            }
            expand(cell, tracer);
            tracer.endMove(THREAD);
        }
    }

    abstract void reset(int start, int goal);

    /** Closes and returns the next open cell, or {@link Tracer#NO_CELL}. */
    abstract int takeNext();

    abstract void expand(int cell, Tracer tracer);

    abstract Labels labels();

    Outcome outcome(int start, int goal, int expansions) {
        int[] path = labels().path(grid, start, goal);
        return new Outcome(path, grid.costOf(path), expansions);
    }
}
