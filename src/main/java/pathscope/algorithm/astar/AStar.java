package pathscope.algorithm.astar;

import java.util.List;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.HeuristicOption;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.SearchOption;
import pathscope.algorithm.Settings;
import pathscope.algorithm.WeightOption;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell whose cost so far plus estimate is lowest. */
public record AStar() implements Algorithm {
    public static Ranking ranking(Settings settings) {
        return Ranking.byTotal(settings.get(WeightOption.WEIGHT));
    }

    @Override
    public String id() {
        return "astar";
    }

    @Override
    public List<SearchOption<?>> options() {
        return List.of(HeuristicOption.HEURISTIC, WeightOption.WEIGHT);
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        double weight = settings.get(WeightOption.WEIGHT);
        return weight == 0
                || (weight <= 1 && settings.get(HeuristicOption.HEURISTIC).isAdmissible(board.rules()));
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new AStarSearch(grid, settings.get(HeuristicOption.HEURISTIC), ranking(settings));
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
