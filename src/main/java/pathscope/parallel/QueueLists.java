package pathscope.parallel;

import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.search.Labels;
import pathscope.search.SearchLists;
import pathscope.trace.Operation;
import pathscope.trace.Tracer;

/** The lists that sequential A* uses, so that the workers expand exactly what it does. */
public final class QueueLists implements WorkerLists {
    private final Grid grid;
    private final SearchLists lists;
    private final Labels labels;
    private int openCount;

    public QueueLists(Grid grid, Ranking ranking) {
        this.grid = grid;
        this.lists = new SearchLists(grid, ranking);
        this.labels = lists.labels();
    }

    @Override
    public void reset(int start, int goal) {
        lists.reset(start, goal);
        openCount = 1;
    }

    @Override
    public int pick() {
        return lists.peekLowest();
    }

    @Override
    public long close(int cell) {
        if (lists.closeLowest() != cell) {
            throw new IllegalStateException("This worker's lists differ from worker 0's");
        }
        openCount--;
        return labels.cost(cell);
    }

    @Override
    public Operation probe(int cell, long cost) {
        if (labels.wouldImprove(cell, cost)) {
            return labels.isReached(cell) ? Operation.MODIFY : Operation.ADD;
        }
        return labels.isClosed(cell) ? Operation.CLOSED : Operation.NO_CHEAPER;
    }

    @Override
    public void apply(Operation operation, int cell, long cost, int direction, Tracer tracer) {
        lists.open(cell, cost, direction);
        openCount += operation == Operation.ADD ? 1 : 0;
    }

    @Override
    public long costOf(int cell) {
        return labels.isReached(cell) ? labels.cost(cell) : Tracer.INFINITY;
    }

    @Override
    public int openCount() {
        return openCount;
    }

    @Override
    public int[] path(int start, int goal) {
        return labels.path(grid, start, goal);
    }
}
