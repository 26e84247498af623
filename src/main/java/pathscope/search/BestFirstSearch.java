package pathscope.search;

import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.trace.Cast;
import pathscope.trace.Tracer;

/**
 * A* (Hart, Nilsson and Raphael, 1968), Dijkstra's algorithm or greedy best-first search, according to its ranking.
 * A closed cell is never reopened. The time is linear in the cells reached.
 */
public final class BestFirstSearch extends SequentialSearch {
    private final SearchLists lists;
    private final Expander expander;

    public BestFirstSearch(Grid grid, Ranking ranking) {
        super(grid);
        this.lists = new SearchLists(grid, ranking);
        this.expander = new Expander(grid, lists, Cast.FORWARD);
    }

    @Override
    void reset(int start, int goal) {
        lists.reset(start, goal);
    }

    @Override
    int expandNext(int goal, Tracer tracer) {
        return lists.labels().isClosed(goal) ? 0 : expander.expand(Expander.BATCH, goal, tracer);
    }

    @Override
    Labels labels() {
        return lists.labels();
    }
}
