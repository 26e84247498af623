package pathscope.algorithm.dijkstra;

import java.util.List;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.SearchOption;
import pathscope.algorithm.Settings;
import pathscope.algorithm.TiesOption;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell that is cheapest to reach. */
public record Dijkstra() implements Algorithm {
    private static Ranking ranking(Settings settings) {
        return TiesOption.appliedTo(Ranking.BY_COST, settings);
    }

    @Override
    public String id() {
        return "dijkstra";
    }

    @Override
    public List<SearchOption<?>> options() {
        return List.of(TiesOption.TIES);
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        return true;
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new DijkstraSearch(grid, ranking(settings).ties());
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        return new OutlineBuilder(words(), ranking(settings), rules)
                .solo()
                .takingLines()
                .relaxingLines()
                .build();
    }
}
