package pathscope.algorithm.greedy;

import java.util.List;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.HeuristicOption;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.SearchOption;
import pathscope.algorithm.Settings;
import pathscope.algorithm.TiesOption;
import pathscope.algorithm.astar.AStarSearch;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.search.Steering;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** A* with g left out of the key: takes the cell that seems nearest to the goal. */
public record Greedy() implements Algorithm {
    @Override
    public String id() {
        return "greedy";
    }

    @Override
    public List<SearchOption<?>> options() {
        return List.of(HeuristicOption.HEURISTIC, TiesOption.TIES);
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        return false;
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new AStarSearch(
                grid, Steering.of(heuristic(settings), TiesOption.appliedTo(Ranking.BY_ESTIMATE, settings)));
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        return new OutlineBuilder(words(), TiesOption.appliedTo(Ranking.BY_ESTIMATE, settings), rules)
                .solo()
                .marksOf(heuristic(settings))
                .takingLines()
                .relaxingLines()
                .build();
    }
}
