package pathscope.search;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.CancellationException;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * A second opinion on a result. It shares no code with the searches: it reads moves straight from the terrain and the
 * rules, and runs Dijkstra's algorithm over one first-in-first-out queue per distinct move cost.
 */
public final class ShortestCheck {
    private static final int CELL_BITS = 24;
    private static final double TOLERANCE = 1e-9;

    /** Whether a result is a legal route of the cost that it claims and none is cheaper; and one that is shortest. */
    public record Verdict(boolean shortest, Outcome best) {}

    private final Terrain terrain;
    private final Rules rules;
    private final int start;
    private final int goal;

    private ShortestCheck(Board board) {
        this.terrain = board.terrain();
        this.rules = board.rules();
        this.start = board.startIndex();
        this.goal = board.goalIndex();
    }

    /** The memory that a check holds. */
    public static long bytesFor(Terrain terrain) {
        return (long) Long.BYTES * terrain.size();
    }

    /** Stops with a {@link CancellationException} if the thread is interrupted. */
    public static Verdict of(Board board, Outcome claim) {
        ShortestCheck check = new ShortestCheck(board);
        Outcome best = check.search();
        if (!claim.found() || !best.found()) {
            return new Verdict(claim.found() == best.found(), best);
        }
        boolean shortest = check.unitsOf(claim.path()) == check.unitsOf(best.path())
                && Math.abs(claim.cost() - check.costOf(claim.path())) <= TOLERANCE * claim.cost();
        return new Verdict(shortest, best);
    }

    private Outcome search() {
        BitSet settled = new BitSet();
        long[] distancePlusOne = new long[terrain.size()];
        LongArrayDeque[] queues = new LongArrayDeque[2 * (terrain.isWeighted() ? Terrain.MAX_WEIGHT : 1)];
        Arrays.setAll(queues, unused -> new LongArrayDeque());
        distancePlusOne[start] = 1;
        int expansions = 0;
        for (int cell = start; cell != goal; cell = nearestUnsettled(queues, settled)) {
            if (cell == Tracer.NO_CELL) {
                return Outcome.noPath(expansions);
            }
            if (++expansions % 4096 == 0 && Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            settled.set(cell);
            relax(cell, distancePlusOne, queues);
        }
        int[] path = walkBack(distancePlusOne);
        return new Outcome(path, costOf(path), expansions);
    }

    private void relax(int cell, long[] distancePlusOne, LongArrayDeque[] queues) {
        int x = terrain.x(cell);
        int y = terrain.y(cell);
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (isLegal(x, y, dx, dy)) {
                    int next = terrain.index(x + dx, y + dy);
                    long distance = distancePlusOne[cell] + units(dx, dy, next);
                    if (distancePlusOne[next] == 0 || distance < distancePlusOne[next]) {
                        distancePlusOne[next] = distance;
                        queues[2 * (terrain.weight(next) - 1) + Math.abs(dx * dy)].addLast(
                                distance << CELL_BITS | next);
                    }
                }
            }
        }
    }

    private static int nearestUnsettled(LongArrayDeque[] queues, BitSet settled) {
        while (true) {
            LongArrayDeque nearest = null;
            for (LongArrayDeque queue : queues) {
                if (!queue.isEmpty() && (nearest == null || queue.getFirst() < nearest.getFirst())) {
                    nearest = queue;
                }
            }
            if (nearest == null) {
                return Tracer.NO_CELL;
            }
            int cell = (int) nearest.removeFirst() & ((1 << CELL_BITS) - 1);
            if (!settled.get(cell)) {
                return cell;
            }
        }
    }

    private int[] walkBack(long[] distancePlusOne) {
        IntArrayList backwards = IntArrayList.from(goal);
        for (int cell = goal; cell != start; backwards.add(cell)) {
            cell = predecessor(cell, distancePlusOne);
        }
        return backwards.reverse().toArray();
    }

    private int predecessor(int cell, long[] distancePlusOne) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int previous = cell + terrain.index(dx, dy);
                if (isLegal(terrain.x(cell), terrain.y(cell), dx, dy)
                        && distancePlusOne[previous] != 0
                        && distancePlusOne[previous] + units(dx, dy, cell) == distancePlusOne[cell]) {
                    return previous;
                }
            }
        }
        throw new IllegalStateException("No way back from " + terrain.cell(cell));
    }

    /** Or -1 if it is no legal route from start to goal. */
    private long unitsOf(int[] path) {
        if (path.length == 0 || path[0] != start || path[path.length - 1] != goal) {
            return -1;
        }
        long total = 0;
        for (int i = 1; i < path.length; i++) {
            Cell from = terrain.cell(path[i - 1]);
            int dx = terrain.x(path[i]) - from.x();
            int dy = terrain.y(path[i]) - from.y();
            if (Math.abs(dx) > 1 || Math.abs(dy) > 1 || !isLegal(from.x(), from.y(), dx, dy)) {
                return -1;
            }
            total += units(dx, dy, path[i]);
        }
        return total;
    }

    private double costOf(int[] path) {
        long[] straightAndDiagonal = new long[2];
        for (int i = 1; i < path.length; i++) {
            int dx = terrain.x(path[i]) - terrain.x(path[i - 1]);
            int dy = terrain.y(path[i]) - terrain.y(path[i - 1]);
            straightAndDiagonal[Math.abs(dx * dy)] += terrain.weight(path[i]);
        }
        return rules.costOf(straightAndDiagonal[0], straightAndDiagonal[1]);
    }

    private long units(int dx, int dy, int entered) {
        return (long) (dx * dy == 0 ? rules.straightUnits() : rules.diagonalUnits()) * terrain.weight(entered);
    }

    private boolean isLegal(int x, int y, int dx, int dy) {
        if ((dx == 0 && dy == 0) || !terrain.isFloor(x + dx, y + dy)) {
            return false;
        }
        if (dx * dy == 0) {
            return true;
        }
        if (rules.isHex()) {
            return dx == (y % 2 == 0 ? -1 : 1);
        }
        return switch (rules.diagonals()) {
            case NONE -> false;
            case STRICT -> terrain.isFloor(x + dx, y) && terrain.isFloor(x, y + dy);
            case CLIP -> terrain.isFloor(x + dx, y) || terrain.isFloor(x, y + dy);
            case ALWAYS -> true;
        };
    }
}
