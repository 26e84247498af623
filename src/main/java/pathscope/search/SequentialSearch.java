package pathscope.search;

import pathscope.grid.Grid;
import pathscope.trace.EventKind;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** What every one-thread search shares: seed the start, expand until the goal is taken, and trace the path. */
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
        for (int expansions = 0; ; ) {
            tracer.beginMove(THREAD);
            int expanded = expandNext(goal, tracer);
            if (expanded == 0) {
                boolean found = labels().isReached(goal);
                tracer.report(
                        EventKind.FINISH,
                        THREAD,
                        found ? goal : Tracer.NO_CELL,
                        found ? labels().cost(goal) : Tracer.INFINITY);
                tracer.endMove(THREAD);
                return found ? outcome(start, goal, expansions) : Outcome.noPath(expansions);
            }
            expansions += expanded;
            tracer.endMove(THREAD);
        }
    }

    abstract void reset(int start, int goal);

    /** Expands some cells, only one if watched, and returns how many: none if the next is the goal or there is none. */
    abstract int expandNext(int goal, Tracer tracer);

    abstract Labels labels();

    Outcome outcome(int start, int goal, int expansions) {
        int[] path = labels().path(grid, start, goal);
        return new Outcome(path, grid.costOf(path), expansions);
    }
}
