package pathscope.search;

/**
 * A search's open list: the lowest key first, and among equal keys the cell added last. An improved cell is added anew,
 * and its old entry is skipped once the cell is closed.
 */
public final class OpenQueue {
    /** Enough for a bucket per key under any weights and costs. */
    private static final int DENSE_KEYS = 1 << 16;

    private final CostTable costs;
    private final BucketQueue queue;

    public OpenQueue(CostTable costs) {
        this(costs, DENSE_KEYS);
    }

    /** Where keys are few and far apart, a short ring of wide buckets is quicker to scan. */
    public OpenQueue(CostTable costs, int maxBuckets) {
        this.costs = costs;
        this.queue = new BucketQueue(maxBuckets);
    }

    /** Leaves only this cell in it. */
    public void startWith(int cell, long key) {
        queue.clear(key);
        queue.add(key, cell);
    }

    public void add(int cell, long key) {
        queue.add(key, cell);
    }

    /** Must have been false, with nothing added or closed since, for the three methods below. */
    public boolean isEmpty() {
        for (int cell; (cell = queue.firstCell()) != BucketQueue.EMPTY; queue.removeFirst()) {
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
