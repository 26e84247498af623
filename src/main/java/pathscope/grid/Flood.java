package pathscope.grid;

import com.carrotsearch.hppc.IntStack;
import java.util.BitSet;

/** Spreads over connected floor, remembering all that it has covered. */
public final class Flood {
    private final Terrain terrain;
    private final int directions;
    private final BitSet covered;

    /** Without diagonals, what it connects is connected under all rules and on both grids. */
    public Flood(Terrain terrain, boolean diagonals) {
        this.terrain = terrain;
        this.directions = diagonals ? Direction.COUNT : Direction.FIRST_DIAGONAL;
        this.covered = new BitSet(terrain.size());
    }

    public boolean covers(int cell) {
        return covered.get(cell);
    }

    /** Returns how many cells it newly covers. */
    public int spreadFrom(int cell) {
        return spread(cell, -1);
    }

    /** Stops as soon as it knows, which is soonest towards the bottom right. */
    public boolean joins(int from, int to) {
        spread(from, to);
        return covers(to);
    }

    private int spread(int from, int stopAt) {
        if (covered.get(from) || terrain.weight(from) == Terrain.WALL) {
            return 0;
        }
        IntStack pending = new IntStack();
        covered.set(from);
        pending.push(from);
        int count = 0;
        for (; !pending.isEmpty() && pending.peek() != stopAt; count++) {
            int cell = pending.pop();
            for (int direction = 0; direction < directions; direction++) {
                int x = terrain.x(cell) + Direction.dx(direction);
                int y = terrain.y(cell) + Direction.dy(direction);
                if (terrain.isFloor(x, y) && !covered.get(terrain.index(x, y))) {
                    covered.set(terrain.index(x, y));
                    pending.push(terrain.index(x, y));
                }
            }
        }
        return count;
    }
}
