package pathscope.search;

import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.trace.Cast;
import pathscope.trace.Tracer;

/**
 * A* (Hart, Nilsson and Raphael, 1968) or greedy best-first search, according to its ranking. A closed cell is never
 * reopened. The time is linear in the cells reached.
 */
public final class BestFirstSearch extends SequentialSearch {
    private static final int BATCH = 128;

    private final SearchLists lists;
    private final Labels labels;
    private int lastImproved;

    public BestFirstSearch(Grid grid, Ranking ranking) {
        super(grid);
        this.lists = new SearchLists(grid, ranking);
        this.labels = lists.labels();
    }

    @Override
    void reset(int start, int goal) {
        lists.reset(start, goal);
    }

    @Override
    int expandNext(int goal, Tracer tracer) {
        if (!tracer.isEnabled()) {
            return labels.isClosed(goal) ? 0 : expandUpTo(BATCH, goal);
        }
        int cell = lists.peekLowest();
        int unseen = labels.unseenAround(cell);
        int count = expandUpTo(1, goal);
        if (count > 0) {
            Expansions.report(grid, labels, Cast.FORWARD, cell, lastImproved, unseen, tracer);
        }
        return count;
    }

    private int expandUpTo(int limit, int goal) {
        int count = 0;
        for (int cell; count < limit && (cell = lists.closeLowest()) != goal && cell != Tracer.NO_CELL; count++) {
            lastImproved = relaxAround(cell);
        }
        return count;
    }

    private int relaxAround(int cell) {
        long costHere = labels.cost(cell);
        int x = grid.terrain().x(cell);
        int y = grid.terrain().y(cell);
        int improved = Expansions.improvedBy(grid, labels, Cast.FORWARD, cell, costHere);
        for (int rest = improved; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            lists.open(
                    cell + grid.offset(direction),
                    x + Direction.dx(direction),
                    y + Direction.dy(direction),
                    costHere + Expansions.moveCost(grid, Cast.FORWARD, cell, direction),
                    direction);
        }
        return improved;
    }

    @Override
    Labels labels() {
        return labels;
    }
}
