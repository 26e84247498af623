package pathscope.search;

import org.jspecify.annotations.Nullable;
import pathscope.trace.Cue;
import pathscope.trace.Outcome;
import pathscope.trace.Ranking;
import pathscope.trace.Tracer;

/** Reports the lines that all searches over a cost table share. Unwatched, each call is one test of a field. */
public final class SearchLog {
    private final Tracer trace;
    private final boolean on;
    private final boolean fine;
    private final int lane;
    private final CostTable costs;
    private final Ranking ranking;
    private final @Nullable CellEstimate estimate;

    public SearchLog(Tracer trace, int lane, CostTable costs, Ranking ranking, @Nullable CellEstimate estimate) {
        this.trace = trace;
        this.on = trace.isOn();
        this.fine = trace.isFine();
        this.lane = lane;
        this.costs = costs;
        this.ranking = ranking;
        this.estimate = estimate;
    }

    public void started(int cell) {
        report(Cue.START, cell, Tracer.NO_CELL, 0);
    }

    public void expanded(int cell) {
        if (on) {
            report(Cue.TAKE, cell, 0, costs.of(cell));
            trace.report(Cue.NEIGHBOURS, lane, cell, 0, costs.of(cell));
        }
    }

    /** Before the test of whether a move from {@code from} improves {@code cell}. */
    public void compared(int from, int move, int cell, long cost) {
        if (fine && (costs.reopens() || !costs.isClosed(cell))) {
            boolean seen = costs.isReached(cell);
            Cue answer = !seen ? Cue.UNSEEN : costs.isImprovedBy(cell, cost) ? Cue.CHEAPER : Cue.NO_CHEAPER;
            trace.report(answer, lane, from, move, cost, seen ? costs.of(cell) : Tracer.INFINITY, cost);
        }
    }

    /** Before the cost table takes the new cost. */
    public void opened(int cell, int parent, long cost, long h, long key) {
        if (on) {
            Cue cue = !costs.isReached(cell) ? Cue.OPEN : costs.isClosed(cell) ? Cue.REOPEN : Cue.IMPROVE;
            trace.report(cue, lane, cell, parent, cost, h, key);
        }
    }

    public void tookGoal(int goal) {
        report(Cue.TAKE_GOAL, goal, 0, costs.of(goal));
        report(Cue.FOUND, goal, 0, costs.of(goal));
    }

    public Outcome found(int start, int goal, int expansions) {
        tookGoal(goal);
        return costs.outcome(start, goal, expansions);
    }

    public Outcome noPath(int expansions) {
        trace.report(Cue.EMPTY, lane, Tracer.NO_CELL, 0, Tracer.INFINITY);
        return Outcome.noPath(expansions);
    }

    private void report(Cue cue, int cell, int other, long cost) {
        if (on) {
            long h = estimate == null ? 0 : estimate.of(cell);
            trace.report(cue, lane, cell, other, cost, h, ranking.key(cost, h));
        }
    }
}
