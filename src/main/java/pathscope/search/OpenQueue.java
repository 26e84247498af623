package pathscope.search;

import pathscope.trace.Ranking;

/**
 * A search's open list: the lowest key first, and among equal keys the cell added last, unless it is given another tie
 * rule. An improved cell is added anew, and any old entry is skipped once the cell is closed.
 */
public final class OpenQueue {
    /** Enough for a bucket per key under any weights and costs. */
    private static final int DENSE_KEYS = 1 << 16;

    private final CostTable costs;
    private final CellQueue queue;

    public OpenQueue(CostTable costs) {
        this(costs, Ranking.Ties.NEWEST);
    }

    public OpenQueue(CostTable costs, Ranking.Ties ties) {
        this(costs, ties, DENSE_KEYS);
    }

    /** Where keys are few and far apart, a short ring of wide buckets is quicker to scan. */
    public OpenQueue(CostTable costs, Ranking.Ties ties, int maxBuckets) {
        this(costs, ties == Ranking.Ties.NEWEST ? new BucketQueue(maxBuckets) : new CellHeap(costs.cellCount(), ties));
    }

    private OpenQueue(CostTable costs, CellQueue queue) {
        this.costs = costs;
        this.queue = queue;
    }

    /** For keys that are many and far apart. */
    public static OpenQueue forScatteredKeys(CostTable costs, Ranking.Ties ties) {
        return new OpenQueue(costs, new CellHeap(costs.cellCount(), ties));
    }

    /** Leaves only this cell in it. */
    public void startWith(int cell, long key) {
        queue.clear(key);
        add(cell, key);
    }

    public void add(int cell, long key) {
        add(cell, key, 0);
    }

    /** With the cell's h, for the tie rules that go by it. */
    public void add(int cell, long key, long estimate) {
        queue.add(key, estimate, cell);
    }

    /** Must have been false, with nothing added or closed since, for the three methods below. */
    public boolean isEmpty() {
        for (int cell; (cell = queue.firstCell()) != CellQueue.EMPTY; queue.removeFirst()) {
            if (!costs.isClosed(cell)) {
                return false;
            }
        }
        return true;
    }

    public int lowest() {
        return queue.firstCell();
    }

    public long lowestKey() {
        return queue.firstKey();
    }

    public int takeLowest() {
        return queue.removeFirst();
    }
}
