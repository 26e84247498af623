package pathscope.search;

import com.carrotsearch.hppc.IntArrayList;
import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Ranking;
import pathscope.grid.Terrain;
import pathscope.trace.EventKind;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * A* that opens only the cells where a wall forces a turn (Harabor and Grastien, 2011). The grid must be square and
 * unweighted. Cells where a sweep merely branches are passed through, not opened.
 */
public final class JumpPointSearch extends SequentialSearch {
    public static final Ranking RANKING = Ranking.byTotal(Heuristic.EXACT, 1);

    /** Keys are few and far apart, so a short ring of wide buckets is quickest to scan. */
    private static final int BUCKETS = 1 << 12;

    private final Terrain terrain;
    private final JumpRules rules;
    private final JumpTable table;
    private final SearchLists lists;
    private final Labels labels;
    private final int[] parents;
    private int goal;
    private int goalX;
    private int goalY;

    public JumpPointSearch(Grid grid) {
        super(grid);
        this.terrain = grid.terrain();
        this.rules = new JumpRules(grid);
        this.table = new JumpTable(grid, rules);
        this.lists = new SearchLists(grid, RANKING, BUCKETS);
        this.labels = lists.labels();
        this.parents = new int[terrain.size()];
    }

    @Override
    void reset(int start, int newGoal) {
        goal = newGoal;
        goalX = terrain.x(goal);
        goalY = terrain.y(goal);
        lists.reset(start, goal);
    }

    @Override
    int expandNext(int end, Tracer tracer) {
        int cell = lists.closeLowest();
        if (cell == end || cell == Tracer.NO_CELL) {
            return 0;
        }
        expand(cell, tracer);
        return 1;
    }

    private void expand(int cell, Tracer tracer) {
        long cost = labels.cost(cell);
        tracer.report(EventKind.EXPAND, THREAD, cell, cost);
        int arrival = labels.arrival(cell);
        int moves = cost == 0 ? Direction.ALL : 1 << arrival | rules.branches(arrival) | rules.forced(cell, arrival);
        for (moves &= grid.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            if (rules.branches(direction) == 0) {
                jump(cell, cell, cost, direction, tracer);
            } else {
                sweep(cell, cost, direction, tracer);
            }
        }
    }

    private void jump(int parent, int from, long cost, int direction, Tracer tracer) {
        int steps = table.reach(from, direction);
        int toGoalX = goalX - terrain.x(from);
        int toGoalY = goalY - terrain.y(from);
        if (toGoalX == 0 || toGoalY == 0) {
            int ahead = toGoalX * Direction.dx(direction) + toGoalY * Direction.dy(direction);
            steps = ahead > 0 && ahead <= Math.abs(steps) ? ahead : steps;
        }
        if (steps > 0) {
            offer(
                    parent,
                    from + steps * grid.offset(direction),
                    cost + (long) steps * grid.stepUnits(direction),
                    direction,
                    tracer);
        }
    }

    private void sweep(int parent, long costAtParent, int direction, Tracer tracer) {
        int toGoalLine = (goalY - terrain.y(parent)) * Direction.dy(direction);
        if (Direction.isDiagonal(direction)) {
            toGoalLine = Math.min(toGoalLine, (goalX - terrain.x(parent)) * Direction.dx(direction));
        }
        int cell = parent;
        long cost = costAtParent;
        while (true) {
            int steps = table.reach(cell, direction);
            if (toGoalLine > 0 && toGoalLine <= Math.abs(steps)) {
                steps = toGoalLine;
            } else if (steps <= 0) {
                return;
            }
            cell += steps * grid.offset(direction);
            cost += (long) steps * grid.stepUnits(direction);
            toGoalLine -= steps;
            if (cell == goal || rules.forced(cell, direction) != 0) {
                offer(parent, cell, cost, direction, tracer);
                return;
            }
            for (int branches = rules.branches(direction); branches != 0; branches &= branches - 1) {
                jump(parent, cell, cost, Integer.numberOfTrailingZeros(branches), tracer);
            }
        }
    }

    private void offer(int parent, int cell, long cost, int direction, Tracer tracer) {
        if (labels.wouldImprove(cell, cost)) {
            if (tracer.isEnabled()) {
                tracer.report(labels.isReached(cell) ? EventKind.MODIFY : EventKind.ADD, THREAD, cell, cost, parent);
            }
            parents[cell] = parent;
            lists.open(cell, cost, direction);
        }
    }

    @Override
    Labels labels() {
        return labels;
    }

    @Override
    Outcome outcome(int start, int end, int expansions) {
        IntArrayList corners = new IntArrayList(64);
        for (int cell = end; cell != start; cell = parents[cell]) {
            corners.add(
                    cell, terrain.index(grid.rules().cornerOfJump(terrain.cell(parents[cell]), terrain.cell(cell))));
        }
        corners.add(start);
        return StraightLegs.join(grid, corners.reverse().toArray(), expansions);
    }
}
