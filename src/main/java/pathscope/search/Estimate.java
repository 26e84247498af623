package pathscope.search;

import pathscope.grid.Estimator;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Terrain;

/** A search's h: a heuristic aimed at the goal of one query, by cell index. */
public final class Estimate {
    private final Terrain terrain;
    private final Estimator estimator;

    public Estimate(Grid grid, Heuristic heuristic, int goal) {
        this.terrain = grid.terrain();
        this.estimator = new Estimator(heuristic, grid.rules(), terrain.cell(goal));
    }

    public long of(int cell) {
        return estimator.from(terrain.x(cell), terrain.y(cell));
    }
}
