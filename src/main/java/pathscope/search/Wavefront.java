package pathscope.search;

import java.util.Arrays;
import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.grid.Terrain;
import pathscope.trace.Tracer;

/**
 * Dijkstra's algorithm from one cell, forward or backward: the whole of the plain search, and each bidirectional side.
 *
 * <p>Open costs are never more than one move apart, so the open list is a short ring of stacks, one per cost (Dial,
 * 1969). It runs in batches, of one when watched. Reporting and growing the stacks happen between batches, because a
 * loop that calls nothing keeps its arrays in registers.
 */
public final class Wavefront {
    public static final int BATCH = 128;

    private final Grid grid;
    private final Labels labels;
    private final int side;
    private final int groupBits;
    private final int[][] stacks;
    private final int[] heights;

    /** The key of the stack being emptied: a cost, less its {@code groupBits}. */
    private long lowest;

    /** Per expansion of the last batch: the cell, above the set of directions in which it added or improved one. */
    private final int[] batch = new int[BATCH];

    public Wavefront(Grid grid, int side) {
        this.grid = grid;
        this.labels = new Labels(grid.terrain());
        this.side = side;
        this.groupBits = Ranking.BY_COST.groupBits(grid.rules());
        int dearestMove = grid.rules().diagonalUnits() * (grid.terrain().isWeighted() ? Terrain.MAX_WEIGHT : 1);
        this.heights = new int[2 * Integer.highestOneBit((dearestMove >> groupBits) + 1)];
        this.stacks = new int[heights.length][1];
    }

    public Labels labels() {
        return labels;
    }

    /** Leaves only this cell open. */
    public void reset(int source) {
        labels.clear();
        labels.open(source, 0, 0);
        Arrays.fill(heights, 0);
        lowest = 0;
        stacks[0][heights[0]++] = source;
    }

    /** The open cell that is next, or {@link Tracer#NO_CELL}. */
    public int peek() {
        for (long last = lowest + heights.length; lowest < last; lowest++) {
            int slot = (int) lowest & (heights.length - 1);
            // An improved cell is stacked anew, so its old entry is met after it has been closed.
            for (; heights[slot] > 0; heights[slot]--) {
                if (!labels.isClosed(stacks[slot][heights[slot] - 1])) {
                    return stacks[slot][heights[slot] - 1];
                }
            }
        }
        return Tracer.NO_CELL;
    }

    /** No open cell costs less than this. Infinity if there is none. */
    public long top() {
        return peek() == Tracer.NO_CELL ? Tracer.INFINITY : lowest << groupBits;
    }

    /** Returns how many cells it expanded: none only if the next is {@code goal}, or there is no next. */
    public int expand(int limit, int goal, Tracer tracer) {
        int most = tracer.isEnabled() ? 1 : limit;
        int next = peek();
        int unseen = tracer.isEnabled() ? labels.unseenAround(next) : 0;
        makeRoom(most * Direction.COUNT);
        int count = 0;
        for (; count < most && next != goal && next != Tracer.NO_CELL; next = peek()) {
            count = emptyLowestStack(count, most, goal);
        }
        if (tracer.isEnabled() && count > 0) {
            Expansions.report(grid, labels, side, cell(0), improved(0), unseen, tracer);
        }
        return count;
    }

    /** No move is free, so nothing lands on the stack while it is being emptied. */
    private int emptyLowestStack(int done, int most, int goal) {
        int slot = (int) lowest & (heights.length - 1);
        int[] stack = stacks[slot];
        int height = heights[slot];
        int count = done;
        for (int end = Math.max(0, height - (most - done)); height > end; height--) {
            int cell = stack[height - 1];
            if (cell == goal) {
                break;
            }
            if (!labels.isClosed(cell)) {
                batch[count++] = cell << Direction.COUNT | relaxAround(cell);
            }
        }
        heights[slot] = height;
        return count;
    }

    private int relaxAround(int cell) {
        long costHere = labels.cost(cell);
        labels.close(cell);
        int improved = Expansions.improvedBy(grid, labels, side, cell, costHere);
        for (int rest = improved; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int neighbour = cell + grid.offset(direction);
            long cost = costHere + Expansions.moveCost(grid, side, cell, direction);
            labels.open(neighbour, cost, direction);
            int slot = (int) (cost >> groupBits) & (heights.length - 1);
            stacks[slot][heights[slot]++] = neighbour;
        }
        return improved;
    }

    private void makeRoom(int entries) {
        for (int slot = 0; slot < heights.length; slot++) {
            if (heights[slot] + entries > stacks[slot].length) {
                stacks[slot] = Arrays.copyOf(stacks[slot], 2 * heights[slot] + entries);
            }
        }
    }

    /** The cell of an expansion in the last batch. */
    public int cell(int expansion) {
        return batch[expansion] >>> Direction.COUNT;
    }

    /** The set of directions in which an expansion of the last batch added or improved a neighbour. */
    public int improved(int expansion) {
        return batch[expansion] & Direction.ALL;
    }
}
