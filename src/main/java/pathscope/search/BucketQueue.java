package pathscope.search;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;

/**
 * A priority queue of cells: lowest key first, and among equal keys the one added last.
 *
 * <p>A search's keys lie close together, so they index a ring of buckets, and both operations take constant time. The
 * ring grows to span the keys. Past its largest size the buckets widen instead and are kept sorted, so the order is
 * exact for any keys (Brown, "Calendar queues", 1988).
 */
final class BucketQueue {
    /** Ends a list; entry 0 is never used. */
    private static final int END = 0;

    private final int maxBuckets;
    private int[] firstEntry = new int[Long.SIZE];
    private long[] occupied = new long[1];
    private int widthBits;

    /** No entry lies outside these buckets, which are numbered along the keys, not round the ring. */
    private long lowest;

    private long highest;

    private int[] cells = new int[256];
    private int[] nextEntry = new int[256];
    private long[] keys = new long[256];
    private int entriesUsed;
    private int freeEntry;
    private int size;

    BucketQueue(int maxBuckets) {
        this.maxBuckets = maxBuckets;
    }

    /** Empties the queue, ready for keys near the given one. */
    void clear(long key) {
        for (int word = 0; word < occupied.length; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                firstEntry[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = END;
            }
            occupied[word] = 0;
        }
        lowest = key >> widthBits;
        highest = lowest;
        entriesUsed = 0;
        freeEntry = END;
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(long key, int cell) {
        long bucket = key >> widthBits;
        if (bucket < lowest || bucket > highest) {
            makeRoomFor(key);
        }
        int entry = newEntry();
        cells[entry] = cell;
        keys[entry] = key;
        link(entry, key);
        size++;
    }

    /** The queue must not be empty. */
    int firstCell() {
        return cells[firstEntry[lowestSlot()]];
    }

    /** The queue must not be empty. */
    int removeFirst() {
        int slot = lowestSlot();
        int entry = firstEntry[slot];
        int next = nextEntry[entry];
        firstEntry[slot] = next;
        // Clears the bit if next is END, without a branch that could not be predicted.
        occupied[slot >> 6] &= ~((long) ((next - 1) >>> 31) << slot);
        nextEntry[entry] = freeEntry;
        freeEntry = entry;
        size--;
        return cells[entry];
    }

    private int lowestSlot() {
        int mask = firstEntry.length - 1;
        long bucket = lowest;
        long ahead = occupied[((int) bucket & mask) >> 6] >>> bucket;
        while (ahead == 0) {
            bucket = (bucket | (Long.SIZE - 1)) + 1;
            ahead = occupied[((int) bucket & mask) >> 6];
        }
        lowest = bucket + Long.numberOfTrailingZeros(ahead);
        return (int) lowest & mask;
    }

    private void link(int entry, long key) {
        int slot = (int) (key >> widthBits) & (firstEntry.length - 1);
        int after = firstEntry[slot];
        if (widthBits == 0 || after == END || keys[after] >= key) {
            firstEntry[slot] = entry;
            occupied[slot >> 6] |= 1L << slot;
        } else {
            int before;
            do {
                before = after;
                after = nextEntry[before];
            } while (after != END && keys[after] < key);
            nextEntry[before] = entry;
        }
        nextEntry[entry] = after;
    }

    private int newEntry() {
        int entry = freeEntry;
        if (entry != END) {
            freeEntry = nextEntry[entry];
            return entry;
        }
        if (++entriesUsed == cells.length) {
            cells = Arrays.copyOf(cells, 2 * entriesUsed);
            nextEntry = Arrays.copyOf(nextEntry, 2 * entriesUsed);
            keys = Arrays.copyOf(keys, 2 * entriesUsed);
        }
        return entriesUsed;
    }

    private void makeRoomFor(long key) {
        long low = Math.min(lowest, key >> widthBits);
        long high = Math.max(highest, key >> widthBits);
        if (high - low < firstEntry.length) {
            lowest = low;
            highest = high;
        } else {
            rebuild(low, high);
        }
    }

    private void rebuild(long low, long high) {
        IntArrayList inOrder = new IntArrayList(size);
        while (inOrder.size() < size) {
            int slot = lowestSlot();
            for (int entry = firstEntry[slot]; entry != END; entry = nextEntry[entry]) {
                inOrder.add(entry);
            }
            occupied[slot >> 6] &= ~(1L << slot);
        }
        lowest = low;
        highest = high;
        while (highest - lowest >= maxBuckets) {
            widthBits++;
            lowest >>= 1;
            highest >>= 1;
        }
        firstEntry = new int[Math.max(firstEntry.length, 2 * Integer.highestOneBit((int) (highest - lowest)))];
        occupied = new long[firstEntry.length / Long.SIZE];
        for (int i = inOrder.size() - 1; i >= 0; i--) {
            link(inOrder.get(i), keys[inOrder.get(i)]);
        }
    }
}
