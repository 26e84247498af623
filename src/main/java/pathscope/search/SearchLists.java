package pathscope.search;

import pathscope.grid.Cell;
import pathscope.grid.Estimator;
import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.trace.Tracer;

/** The open and closed lists of one best-first search. An improved cell is queued anew; its old entry is skipped. */
public final class SearchLists {
    /** Enough for a bucket per key under any weights and costs. */
    private static final int DENSE_KEYS = 1 << 16;

    private final Grid grid;
    private final Ranking ranking;
    private final Labels labels;
    private final BucketQueue queue;

    private Estimator estimator;

    public SearchLists(Grid grid, Ranking ranking) {
        this(grid, ranking, DENSE_KEYS);
    }

    SearchLists(Grid grid, Ranking ranking, int maxBuckets) {
        this.grid = grid;
        this.ranking = ranking;

        this.labels = new Labels(grid.terrain());
        this.queue = new BucketQueue(maxBuckets);
        this.estimator = new Estimator(ranking.heuristic(), grid.rules(), new Cell(0, 0));
    }

    public Labels labels() {
        return labels;
    }

    /** Leaves only the start open. */
    public void reset(int start, int goal) {
        estimator =
                new Estimator(ranking.heuristic(), grid.rules(), grid.terrain().cell(goal));
        labels.clear();
        queue.clear(ranking.key(
                0, estimator.from(grid.terrain().x(start), grid.terrain().y(start))));
        open(start, 0, 0);
    }

    public void open(int cell, long cost, int direction) {
        open(cell, grid.terrain().x(cell), grid.terrain().y(cell), cost, direction);
    }

    /** For a caller that knows the cell's column and row without dividing. */
    void open(int cell, int x, int y, long cost, int direction) {
        labels.open(cell, cost, direction);
        queue.add(ranking.key(cost, estimator.from(x, y)), cell);
    }

    /** The open cell that is next, or {@link Tracer#NO_CELL}. */
    public int peekLowest() {
        int cell;
        while ((cell = queue.firstCell()) != BucketQueue.EMPTY && labels.isClosed(cell)) {
            queue.removeFirst();
        }
        return cell;
    }

    /** Closes and returns the open cell that is next, or {@link Tracer#NO_CELL}. */
    public int closeLowest() {
        for (int cell; (cell = queue.removeFirst()) != BucketQueue.EMPTY; ) {
            if (!labels.isClosed(cell)) {
                labels.close(cell);
                return cell;
            }
        }
        return Tracer.NO_CELL;
    }
}
