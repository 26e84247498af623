package pathscope.algorithm.dijkstra;

import pathscope.algorithm.Algorithm;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.Settings;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell that is cheapest to reach. */
public record Dijkstra() implements Algorithm {
    @Override
    public String id() {
        return "dijkstra";
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        return true;
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new DijkstraSearch(grid);
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        return new OutlineBuilder(words(), Ranking.BY_COST, rules)
                .solo()
                .takingLines()
                .relaxingLines()
                .build();
    }
}
