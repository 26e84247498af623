package pathscope.search;

import pathscope.trace.Cast;
import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.trace.Tracer;
/**
 * A* (Hart, Nilsson and Raphael, 1968) or greedy best-first search, according to its ranking. A closed cell is never
 * reopened. The time is linear in the cells reached.
 */
public final class BestFirstSearch extends SequentialSearch {
    private final SearchLists lists;
    private final Labels labels;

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
        int cell = lists.closeLowest();
        if (cell == goal || cell == Tracer.NO_CELL) {
            return 0;
        }
        int unseen = tracer.isEnabled() ? labels.unseenAround(cell) : 0;
        int improved = relaxAround(cell);
        if (tracer.isEnabled()) {
            Expansions.report(grid, labels, Cast.FORWARD, cell, improved, unseen, tracer);
        }
        return 1;
    }

    private int relaxAround(int cell) {
        long costHere = labels.cost(cell);
        int improved = Expansions.improvedBy(grid, labels, Cast.FORWARD, cell, costHere);
        for (int rest = improved; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            lists.open(cell + grid.offset(direction), costHere + Expansions.moveCost(grid, Cast.FORWARD, cell, direction), direction);
        }
        return improved;
    }

    @Override
    Labels labels() {
        return labels;
    }
}
