package pathscope.algorithm.workers;

import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.search.CostTable;
import pathscope.search.OpenQueue;
import pathscope.trace.Ranking;
import pathscope.trace.Tracer;

/** The lists that one-thread A* uses, so that the workers expand exactly what it does. */
final class QueueLists extends WorkerLists {
    private final CostTable costs;
    private final OpenQueue open;
    private int openCount;

    QueueLists(Grid grid, Heuristic heuristic, Ranking ranking) {
        super(grid, heuristic, ranking);
        this.costs = new CostTable(grid);
        this.open = new OpenQueue(costs);
    }

    @Override
    void startWith(int start, int goal) {
        costs.startAt(start, Tracer.OFF);
        open.startWith(start, keyOf(start, 0));
        openCount = 1;
    }

    @Override
    int pick() {
        return open.isEmpty() ? Tracer.NO_CELL : open.lowest();
    }

    @Override
    long close(int cell) {
        if (open.isEmpty() || open.takeLowest() != cell) {
            throw new IllegalStateException("This worker's lists differ from worker 0's");
        }
        costs.close(cell);
        openCount--;
        return costs.of(cell);
    }

    @Override
    Operation probe(int cell, long cost) {
        if (costs.isImprovedBy(cell, cost)) {
            return costs.isReached(cell) ? Operation.MODIFY : Operation.ADD;
        }
        return costs.isClosed(cell) ? Operation.CLOSED : Operation.NO_CHEAPER;
    }

    @Override
    void apply(Operation operation, int cell, long cost, int direction, Tracer trace) {
        costs.set(cell, cost, direction);
        open.add(cell, keyOf(cell, cost));
        openCount += operation == Operation.ADD ? 1 : 0;
    }

    @Override
    long costOf(int cell) {
        return costs.isReached(cell) ? costs.of(cell) : Tracer.INFINITY;
    }

    @Override
    int openCount() {
        return openCount;
    }

    @Override
    int[] path(int start, int goal) {
        return costs.path(start, goal);
    }
}
