package pathscope.search;

import pathscope.grid.Direction;
import pathscope.grid.Grid;

/**
 * Leaves out moves that cannot improve anything. Without weights, a neighbour that the parent could step to directly
 * has already had a better offer than any through this cell. The search's order and result are unchanged.
 */
final class Shortcuts {
    private static final int MOVE_SETS = 1 << Direction.COUNT;

    /** By arrival direction and the parent's moves: the directions that lead to the parent or its neighbours. */
    private static final byte[] COVERED = covered();

    private final Grid grid;
    private final int trustedMoves;

    Shortcuts(Grid grid) {
        this.grid = grid;
        this.trustedMoves = grid.terrain().isWeighted() ? 0 : Direction.ALL;
    }

    int worthTrying(int cell, int arrival) {
        int parentMoves = grid.moves(cell - grid.offset(arrival)) & trustedMoves;
        return grid.moves(cell) & ~COVERED[arrival * MOVE_SETS + parentMoves];
    }

    private static byte[] covered() {
        byte[] covered = new byte[Direction.COUNT * MOVE_SETS];
        for (int arrival = 0; arrival < Direction.COUNT; arrival++) {
            for (int onward = 0; onward < Direction.COUNT; onward++) {
                int dx = Direction.dx(arrival) + Direction.dx(onward);
                int dy = Direction.dy(arrival) + Direction.dy(onward);
                for (int parentMoves = 0;
                        parentMoves < MOVE_SETS && Math.abs(dx) <= 1 && Math.abs(dy) <= 1;
                        parentMoves++) {
                    if ((dx == 0 && dy == 0) || Direction.isIn(parentMoves, Direction.of(dx, dy))) {
                        covered[arrival * MOVE_SETS + parentMoves] |= (byte) (1 << onward);
                    }
                }
            }
        }
        return covered;
    }
}
