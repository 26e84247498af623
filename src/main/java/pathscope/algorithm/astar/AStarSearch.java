package pathscope.algorithm.astar;

import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.search.CostTable;
import pathscope.search.Estimate;
import pathscope.search.OpenQueue;
import pathscope.search.SearchLog;
import pathscope.search.Solver;
import pathscope.trace.Outcome;
import pathscope.trace.Ranking;
import pathscope.trace.Tracer;

/**
 * A* (Hart, Nilsson and Raphael, 1968), or greedy best-first search if its ranking leaves g out. A closed cell is never
 * reopened. The time is linear in the cells reached.
 */
public final class AStarSearch implements Solver {
    private final Grid grid;
    private final Heuristic heuristic;
    private final Ranking ranking;
    private final CostTable costs;
    private final OpenQueue open;

    public AStarSearch(Grid grid, Heuristic heuristic, Ranking ranking) {
        this.grid = grid;
        this.heuristic = heuristic;
        this.ranking = ranking;
        this.costs = new CostTable(grid);
        this.open = new OpenQueue(costs);
    }

    @Override
    public Outcome solve(int start, int goal, Tracer trace) {
        Estimate estimate = new Estimate(grid, heuristic, goal);
        SearchLog log = new SearchLog(trace, 0, costs, ranking, estimate);
        costs.startAt(start, trace);
        open.startWith(start, ranking.key(0, estimate.of(start)));
        log.started(start);

        int expansions = 0;
        while (!open.isEmpty()) {
            int u = open.takeLowest();
            costs.close(u);
            if (u == goal) {
                return log.found(start, goal, expansions);
            }
            log.expanded(u);
            expansions++;
            for (int moves = costs.movesFrom(u); moves != 0; moves = Direction.rest(moves)) {
                int move = Direction.first(moves);
                int v = u + grid.offset(move);
                long g = costs.of(u) + grid.costOnto(v, move);
                log.compared(u, move, v, g);
                if (costs.isImprovedBy(v, g)) {
                    long h = estimate.of(v);
                    long f = ranking.key(g, h);
                    log.opened(v, u, g, h, f);
                    costs.set(v, g, move);
                    open.add(v, f);
                }
            }
        }
        return log.noPath(expansions);
    }
}
