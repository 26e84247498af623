package pathscope.search;

import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/** What an expansion is in any best-first search: which neighbours it improves, at what cost, and how that is reported. */
final class Expansions {
    private Expansions() {}

    /** The set of directions whose neighbours are new, or open and cheaper to reach through this cell. */
    static int improvedBy(Grid grid, Labels labels, int side, int cell, long costHere) {
        int improved = grid.moves(cell)
                & labels.improvableAround(cell, costHere + grid.straightUnits(), costHere + grid.diagonalUnits());
        // That took every weight for 1.
        for (int rest = grid.isWeighted() ? improved : 0; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            improved ^= (labels.wouldImprove(
                                    cell + grid.offset(direction), costHere + moveCost(grid, side, cell, direction))
                            ? 0
                            : 1)
                    << direction;
        }
        return improved;
    }

    /** A move costs the cell entered, which for a backward search is the one that it leaves. */
    static int moveCost(Grid grid, int side, int cell, int direction) {
        int step = grid.stepUnits(direction);
        return grid.isWeighted()
                ? step * grid.terrain().weight(side == Cast.FORWARD ? cell + grid.offset(direction) : cell)
                : step;
    }

    /** {@code unseen} is the set of directions whose neighbours had not been reached before. */
    static void report(Grid grid, Labels labels, int side, int cell, int improved, int unseen, Tracer tracer) {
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
