package pathscope.algorithm.breadthfirst;

import pathscope.algorithm.Algorithm;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.Settings;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.trace.Cue;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell that has waited longest. */
public record BreadthFirst() implements Algorithm {
    @Override
    public String id() {
        return "bfs";
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        return !board.terrain().isWeighted() && !board.rules().hasDiagonals();
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new BreadthFirstSearch(grid);
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        return new OutlineBuilder(words(), Ranking.BY_ARRIVAL, rules)
                .solo()
                .takingLines()
                .line("for", Cue.NEIGHBOURS)
                .line("if", Cue.UNSEEN, BreadthFirstSearch.SEEN)
                .line("open", Cue.OPEN)
                .build();
    }
}
