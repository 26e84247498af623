package pathscope.search;

import com.carrotsearch.hppc.IntArrayList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import pathscope.grid.Grid;
import pathscope.trace.Tracer;

/**
 * Each cell's cost, arrival direction and open or closed state, in one word.
 *
 * <p>The word is laid out so that one comparison answers "is this route an improvement?": a closed cell's word is
 * below every open one's, and words from earlier queries are above both. Clearing is therefore free.
 */
public final class Labels {
    private static final int COST_SHIFT = 3;
    private static final int DIRECTION_MASK = (1 << COST_SHIFT) - 1;
    private static final long OPEN = 1L << 43;
    private static final long QUERY = OPEN << 1;
    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private final long[] words;

    /** This query's words lie from here up to {@code base + QUERY}. */
    private long base;

    public Labels(int cellCount) {
        words = new long[cellCount];
    }

    public void clear() {
        if (base < Long.MIN_VALUE / 2) {
            Arrays.fill(words, 0);
            base = 0;
        }
        base -= QUERY;
    }

    /** Whether the cell is new, or open at a higher cost. */
    public boolean wouldImprove(int cell, long cost) {
        return word(cost, DIRECTION_MASK) < words[cell];
    }

    public void open(int cell, long cost, int direction) {
        words[cell] = word(cost, direction);
    }

    public void close(int cell) {
        words[cell] &= ~OPEN;
    }

    public boolean isReached(int cell) {
        return words[cell] < base + QUERY;
    }

    public boolean isClosed(int cell) {
        return words[cell] < base + OPEN;
    }

    /** Of a cell that has been reached. */
    public long cost(int cell) {
        return costIn(words[cell]);
    }

    /** The direction of the step onto a cell that has been reached. */
    public int arrival(int cell) {
        return (int) words[cell] & DIRECTION_MASK;
    }

    /** The cost or infinity, for a thread other than the writer. */
    public long peekCost(int cell) {
        long word = (long) WORDS.getOpaque(words, cell);
        return word < base + QUERY ? costIn(word) : Tracer.INFINITY;
    }

    /** Follows the arrival directions back from {@code to}, and returns the cells in travelling order. */
    public int[] path(Grid grid, int from, int to) {
        IntArrayList backwards = new IntArrayList(64);
        for (int cell = to; cell != from; cell -= grid.offset(arrival(cell))) {
            backwards.add(cell);
        }
        backwards.add(from);
        return backwards.reverse().toArray();
    }

    private long word(long cost, int direction) {
        return base + OPEN + (cost << COST_SHIFT) + direction;
    }

    private static long costIn(long word) {
        return (word & (OPEN - 1)) >> COST_SHIFT;
    }
}
