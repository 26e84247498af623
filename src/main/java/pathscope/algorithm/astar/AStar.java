package pathscope.algorithm.astar;

import java.util.List;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.HeuristicOption;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.Pitfall;
import pathscope.algorithm.SearchOption;
import pathscope.algorithm.Settings;
import pathscope.algorithm.TiesOption;
import pathscope.algorithm.WeightOption;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.search.Steering;
import pathscope.text.Messages;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell whose cost so far plus estimate is lowest. */
public record AStar() implements Algorithm {
    public static final Pitfall NEVER_REOPEN = new Pitfall("never-reopen", new Messages("algorithm.astar"));

    public static Ranking ranking(Settings settings) {
        return TiesOption.appliedTo(Ranking.byTotal(settings.get(WeightOption.WEIGHT)), settings);
    }

    private static Steering steering(Settings settings) {
        Steering sound = Steering.of(settings.get(HeuristicOption.HEURISTIC), ranking(settings));
        return settings.has(NEVER_REOPEN) ? sound.withoutReopening() : sound;
    }

    @Override
    public String id() {
        return "astar";
    }

    @Override
    public List<SearchOption<?>> options() {
        return List.of(HeuristicOption.HEURISTIC, WeightOption.WEIGHT, TiesOption.TIES);
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(NEVER_REOPEN);
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        double weight = settings.get(WeightOption.WEIGHT);
        return weight == 0
                || (weight <= 1 && settings.get(HeuristicOption.HEURISTIC).isAdmissible(board.rules()));
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new AStarSearch(grid, steering(settings));
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        Steering steering = steering(settings);
        OutlineBuilder outline = new OutlineBuilder(words(), steering.ranking(), rules)
                .solo()
                .marksOf(steering.heuristic())
                .takingLines()
                .relaxingLines(steering.reopens());
        return (settings.has(NEVER_REOPEN) ? outline.line("never-reopen") : outline).build();
    }
}
