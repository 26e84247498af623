package pathscope.search;

import com.carrotsearch.hppc.IntArrayList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Terrain;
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
    private final int width;

    /** This query's words lie from here up to {@code base + QUERY}. */
    private long base;

    private long openBase;

    public Labels(Terrain terrain) {
        width = terrain.width();
        words = new long[Integer.highestOneBit(2 * terrain.size() - 1)];
    }

    public void clear() {
        if (base < Long.MIN_VALUE / 2) {
            Arrays.fill(words, 0);
            base = 0;
        }
        base -= QUERY;
        openBase = base + OPEN;
    }

    /** Whether the cell is new, or open at a higher cost. */
    public boolean wouldImprove(int cell, long cost) {
        return word(cost, DIRECTION_MASK) < words[slot(cell)];
    }

    /** The set of directions whose neighbours have not been reached, whether or not one may move there. */
    int unseenAround(int cell) {
        return improvableAround(cell, Tracer.INFINITY, Tracer.INFINITY);
    }

    /**
     * The set of directions whose neighbours these costs would improve, whether or not one may move there. Which they
     * are is too irregular for the processor to predict, so eight comparisons beat any loop that branches.
     */
    int improvableAround(int cell, long straightCost, long diagonalCost) {
        long straight = word(straightCost, 0) | DIRECTION_MASK;
        long diagonal = word(diagonalCost, 0) | DIRECTION_MASK;

        int above = cell - width;
        int below = cell + width;
        return isBelow(straight, cell - 1) << Direction.WEST
                | isBelow(straight, cell + 1) << Direction.EAST
                | isBelow(diagonal, above - 1) << Direction.NORTH_WEST
                | isBelow(diagonal, above + 1) << Direction.NORTH_EAST
                | isBelow(straight, above) << Direction.NORTH
                | isBelow(diagonal, below - 1) << Direction.SOUTH_WEST
                | isBelow(diagonal, below + 1) << Direction.SOUTH_EAST
                | isBelow(straight, below) << Direction.SOUTH;
    }

    private int isBelow(long word, int index) {
        return (int) ((word - words[slot(index)]) >>> (Long.SIZE - 1));
    }

    public void open(int cell, long cost, int direction) {
        words[slot(cell)] = word(cost, direction);
    }

    public void close(int cell) {
        words[slot(cell)] &= ~OPEN;
    }

    public boolean isReached(int cell) {
        return words[slot(cell)] < base + QUERY;
    }

    public boolean isClosed(int cell) {
        return words[slot(cell)] < openBase;
    }

    /** Of a cell that has been reached. */
    public long cost(int cell) {
        return costIn(words[slot(cell)]);
    }

    /** The direction of the step onto a cell that has been reached. */
    public int arrival(int cell) {
        return (int) words[slot(cell)] & DIRECTION_MASK;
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

    /** Wrapping round a power of two lets a cell on the edge read all eight neighbours, and needs no bounds check. */
    private int slot(int cell) {
        return cell & (words.length - 1);
    }

    private long word(long cost, int direction) {
        return openBase + (cost << COST_SHIFT) + direction;
    }

    private static long costIn(long word) {
        return (word & (OPEN - 1)) >> COST_SHIFT;
    }
}
