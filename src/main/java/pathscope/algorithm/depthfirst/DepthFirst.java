package pathscope.algorithm.depthfirst;

import java.util.List;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.OutlineBuilder;
import pathscope.algorithm.Settings;
import pathscope.algorithm.WorksheetRules;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Rules;
import pathscope.search.Solver;
import pathscope.trace.Cue;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** Takes the cell that it saw last. */
public record DepthFirst() implements Algorithm {
    private static final Ranking RANKING = new Ranking(0, 0, false, Ranking.Ties.NEWEST);

    /** Two links of the stack, and a depth. */
    private static final int EXTRA_BYTES_PER_CELL = 12;

    @Override
    public String id() {
        return "dfs";
    }

    @Override
    public boolean promisesShortest(Settings settings, Board board) {
        return false;
    }

    @Override
    public long bytesFor(Settings settings, Board board) {
        return Algorithm.super.bytesFor(settings, board)
                + (long) EXTRA_BYTES_PER_CELL * board.terrain().size();
    }

    @Override
    public Solver newSolver(Settings settings, Grid grid) {
        return new DepthFirstSearch(grid);
    }

    @Override
    public List<String> worksheetRules(Settings settings, Board board) {
        WorksheetRules sheet = new WorksheetRules(board);
        return List.of(
                sheet.moves(),
                sheet.numbers(RANKING, Heuristic.ZERO),
                sheet.taking(RANKING),
                sheet.neighbourOrder() + " " + words().get("sheet.relax"));
    }

    @Override
    public Outline outline(Settings settings, Rules rules) {
        return new OutlineBuilder(words(), RANKING, rules)
                .solo()
                .takingLines()
                .line("for", Cue.NEIGHBOURS)
                .line("open", Cue.OPEN, Cue.IMPROVE)
                .build();
    }
}
