package pathscope.parallel;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pathscope.grid.Estimator;
import pathscope.grid.Grid;
import pathscope.grid.Ranking;
import pathscope.grid.Terrain;
import pathscope.trace.EventKind;
import pathscope.trace.Operation;
import pathscope.trace.Tracer;

/**
 * The lists of a first attempt at A*, on which its pitfalls run: additions go to the front, a modify replaces an entry
 * in place, and the pick is the first entry with the lowest key. With no pitfall on, it is correct but slow.
 */
public final class PositionalLists implements WorkerLists {
    private record Entry(int cell, long cost, long key, int parent) {}

    private final Grid grid;
    private final Ranking ranking;
    private final Set<Pitfall> pitfalls;
    private final List<Entry> open = new ArrayList<>();
    private final Map<Integer, Entry> closed = new HashMap<>();
    private List<Entry> openAtProbe = List.of();
    private int goal;

    public PositionalLists(Grid grid, Ranking ranking, Set<Pitfall> pitfalls) {
        this.grid = grid;
        this.ranking = ranking;
        this.pitfalls = pitfalls;
    }

    @Override
    public void reset(int start, int newGoal) {
        goal = newGoal;
        open.clear();
        closed.clear();
        open.add(entry(start, 0, Tracer.NO_CELL));
    }

    @Override
    public int pick() {
        return open.isEmpty() ? Tracer.NO_CELL : open.get(positionToTake()).cell();
    }

    private int positionToTake() {
        if (pitfalls.contains(Pitfall.STOP_ON_DISCOVERY) && positionOf(goal, open) >= 0) {
            return positionOf(goal, open);
        }
        if (pitfalls.contains(Pitfall.OLDEST_FIRST)) {
            return open.size() - 1;
        }
        int lowest = 0;
        for (int position = 1; position < open.size(); position++) {
            lowest = open.get(position).key() < open.get(lowest).key() ? position : lowest;
        }
        return lowest;
    }

    @Override
    public long close(int cell) {
        Entry taken = open.remove(positionToTake());
        closed.put(cell, taken);
        openAtProbe = List.copyOf(open);
        return taken.cost();
    }

    @Override
    public Operation probe(int cell, long cost) {
        if (closed.containsKey(cell)) {
            return Operation.CLOSED;
        }
        int position = positionOf(cell, open);
        if (position < 0) {
            return Operation.ADD;
        }
        boolean replaces = cost < open.get(position).cost() || pitfalls.contains(Pitfall.OVERWRITE_COST);
        return replaces ? Operation.MODIFY : Operation.NO_CHEAPER;
    }

    @Override
    public void apply(Operation operation, int cell, long cost, int direction, Tracer tracer) {
        Entry entry = entry(cell, cost, cell - grid.offset(direction));
        if (operation == Operation.ADD) {
            open.add(0, entry);
            return;
        }
        Entry replaced =
                open.set(positionOf(cell, pitfalls.contains(Pitfall.STALE_POSITION) ? openAtProbe : open), entry);
        if (positionOf(replaced.cell(), open) < 0 && !closed.containsKey(replaced.cell())) {
            tracer.report(EventKind.DROP, Communicator.ROOT, replaced.cell(), replaced.cost());
        }
    }

    @Override
    public long costOf(int cell) {
        int position = pick() == cell ? positionToTake() : positionOf(cell, open);
        Entry entry = position >= 0 ? open.get(position) : closed.get(cell);
        return entry == null ? Tracer.INFINITY : entry.cost();
    }

    @Override
    public int openCount() {
        return open.size();
    }

    /** Ends, because a closed cell gets no new entries: a parent was first closed before its child was. */
    @Override
    public int[] path(int start, int end) {
        IntArrayList backwards = new IntArrayList();
        for (int cell = end;
                cell != Tracer.NO_CELL;
                cell = requireNonNull(closed.get(cell)).parent()) {
            backwards.add(cell);
        }
        return backwards.reverse().toArray();
    }

    private Entry entry(int cell, long cost, int parent) {
        Terrain terrain = grid.terrain();
        Estimator estimator = new Estimator(ranking.heuristic(), grid.rules(), terrain.cell(goal));
        return new Entry(cell, cost, ranking.key(cost, estimator.from(terrain.x(cell), terrain.y(cell))), parent);
    }

    private static int positionOf(int cell, List<Entry> entries) {
        for (int position = 0; position < entries.size(); position++) {
            if (entries.get(position).cell() == cell) {
                return position;
            }
        }
        return -1;
    }
}
