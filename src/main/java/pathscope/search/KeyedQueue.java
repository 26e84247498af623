package pathscope.search;

import pathscope.trace.Ranking;

/** An open list for keys that may come in any order. */
public final class KeyedQueue implements OpenQueue {
    /** Enough for a bucket per key under any weights and costs. */
    private static final int DENSE_KEYS = 1 << 16;

    private final CostTable costs;
    private final CellQueue queue;

    public KeyedQueue(CostTable costs) {
        this(costs, Ranking.Ties.NEWEST);
    }

    public KeyedQueue(CostTable costs, Ranking.Ties ties) {
        this(costs, ties, DENSE_KEYS);
    }

    /** Where keys are few and far apart, a short ring of wide buckets is quicker to scan. */
    public KeyedQueue(CostTable costs, Ranking.Ties ties, int maxBuckets) {
        this(costs, ties == Ranking.Ties.NEWEST ? new BucketQueue(maxBuckets) : new CellHeap(costs.cellCount(), ties));
    }

    private KeyedQueue(CostTable costs, CellQueue queue) {
        this.costs = costs;
        this.queue = queue;
    }

    /** For keys that are many and far apart. */
    public static KeyedQueue forScatteredKeys(CostTable costs, Ranking.Ties ties) {
        return new KeyedQueue(costs, new CellHeap(costs.cellCount(), ties));
    }

    @Override
    public void startWith(int cell, long key) {
        queue.clear(key);
        add(cell, key, 0);
    }

    @Override
    public void add(int cell, long key, long estimate) {
        queue.add(key, estimate, cell);
    }

    @Override
    public boolean isEmpty() {
        for (int cell; (cell = queue.firstCell()) != CellQueue.EMPTY; queue.removeFirst()) {
            if (!costs.isClosed(cell)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int lowest() {
        return queue.firstCell();
    }

    @Override
    public long lowestKey() {
        return queue.firstKey();
    }

    @Override
    public int takeLowest() {
        return queue.removeFirst();
    }
}
