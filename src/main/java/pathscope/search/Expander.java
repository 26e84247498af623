package pathscope.search;

import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/**
 * The loop of A*, Dijkstra, greedy search and each bidirectional side: close the lowest open cell, and offer its
 * neighbours a route through it.
 *
 * <p>It runs in batches, of one when watched. Reporting and growing the queue happen between batches, because a loop
 * that calls nothing keeps its arrays in registers.
 */
public final class Expander {
    public static final int BATCH = 128;

    private final Grid grid;
    private final SearchLists lists;
    private final int side;

    /** Per expansion of the last batch: the cell, and the set of directions in which it added or improved one. */
    private final int[] batch = new int[2 * BATCH];

    /** The directions from the batch's last cell whose neighbours the queue could not take without growing. */
    private int unqueued;

    public Expander(Grid grid, SearchLists lists, int side) {
        this.grid = grid;
        this.lists = lists;
        this.side = side;
    }

    /** Returns how many cells it expanded: none only if the open list is empty or gave up {@code goal}. */
    public int expand(int limit, int goal, Tracer tracer) {
        int unseen = tracer.isEnabled() ? unseenAround(lists.peekLowest()) : 0;
        int count = expandBatch(tracer.isEnabled() ? 1 : limit, goal);
        for (; unqueued != 0; unqueued &= unqueued - 1) {
            lists.enqueue(cell(count - 1) + grid.offset(Integer.numberOfTrailingZeros(unqueued)));
        }
        if (tracer.isEnabled() && count > 0) {
            report(cell(0), improved(0), unseen, tracer);
        }
        return count;
    }

    private int expandBatch(int limit, int goal) {
        Labels labels = lists.labels();
        int straight = grid.rules().straightUnits();
        int diagonal = grid.rules().diagonalUnits();
        boolean weighted = grid.terrain().isWeighted();
        int count = 0;
        int refused = 0;
        while (count < limit && refused == 0) {
            int cell = lists.closeLowest();
            if (cell == goal || cell == Tracer.NO_CELL) {
                break;
            }
            long costHere = labels.cost(cell);
            int improved = grid.moves(cell) & labels.improvableAround(cell, costHere + straight, costHere + diagonal);
            for (int rest = improved; rest != 0; rest &= rest - 1) {
                int direction = Integer.numberOfTrailingZeros(rest);
                int neighbour = cell + grid.offset(direction);
                long cost = costHere + grid.stepUnits(direction);
                if (weighted) {
                    // A move costs the cell entered, which for a backward search is the one that it leaves.
                    cost = costHere
                            + (cost - costHere) * grid.terrain().weight(side == Cast.FORWARD ? neighbour : cell);
                    if (!labels.wouldImprove(neighbour, cost)) {
                        improved &= ~(1 << direction);
                        continue;
                    }
                }
                if (!lists.tryOpen(neighbour, cost, direction)) {
                    refused |= 1 << direction;
                }
            }
            batch[2 * count + 1] = improved;
            batch[2 * count++] = cell;
        }
        unqueued = refused;
        return count;
    }

    /** The cell of an expansion in the last batch. */
    public int cell(int expansion) {
        return batch[2 * expansion];
    }

    /** The set of directions in which an expansion of the last batch added or improved a neighbour. */
    public int improved(int expansion) {
        return batch[2 * expansion + 1];
    }

    private int unseenAround(int cell) {
        return cell == Tracer.NO_CELL ? 0 : lists.labels().unseenAround(cell);
    }

    private void report(int cell, int improved, int unseen, Tracer tracer) {
        Labels labels = lists.labels();
        tracer.report(EventKind.EXPAND, side, cell, labels.cost(cell));
        for (int rest = improved; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int neighbour = cell + grid.offset(direction);
            tracer.report(
                    Direction.isIn(unseen, direction) ? EventKind.ADD : EventKind.MODIFY,
                    side,
                    neighbour,
                    labels.cost(neighbour),
                    cell);
        }
    }
}
