package pathscope.search;

import pathscope.grid.Grid;
import pathscope.grid.Terrain;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/** Examines a closed cell's neighbours: the inner loop of A*, Dijkstra, greedy search and each bidirectional side. */
public final class Expander {
    private final Grid grid;
    private final Terrain terrain;
    private final SearchLists lists;
    private final Labels labels;
    private final int side;
    private final Shortcuts shortcuts;

    public Expander(Grid grid, SearchLists lists, int side) {
        this.grid = grid;
        this.terrain = grid.terrain();
        this.lists = lists;
        this.labels = lists.labels();
        this.side = side;
        this.shortcuts = new Shortcuts(grid);
    }

    /** Returns the set of directions in which it added or improved a neighbour. */
    public int expand(int cell, Tracer tracer) {
        long costHere = labels.cost(cell);
        tracer.report(EventKind.EXPAND, side, cell, costHere);
        int moves = costHere == 0 ? grid.moves(cell) : shortcuts.worthTrying(cell, labels.arrival(cell));
        int improved = 0;
        for (; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int neighbour = cell + grid.offset(direction);
            // A move costs the cell entered, which for a backward search is the one that it leaves.
            long cost = costHere
                    + (long) grid.stepUnits(direction) * terrain.weight(side == Cast.FORWARD ? neighbour : cell);
            if (labels.wouldImprove(neighbour, cost)) {
                if (tracer.isEnabled()) {
                    tracer.report(
                            labels.isReached(neighbour) ? EventKind.MODIFY : EventKind.ADD,
                            side,
                            neighbour,
                            cost,
                            cell);
                }
                lists.open(neighbour, cost, direction);
                improved |= 1 << direction;
            }
        }
        return improved;
    }
}
