package pathscope.replay;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Direction;
import pathscope.grid.Estimator;
import pathscope.grid.Ranking;
import pathscope.text.Numbers;
import pathscope.trace.Cast;
import pathscope.trace.CellHistory;
import pathscope.trace.EventKind;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** A movable position in a trace, and the state there. For one thread at a time; the trace may still be growing. */
public final class Playback {
    private final Board board;
    private final Ranking ranking;
    private final Estimator estimator;
    private final Trace trace;
    private final Keyframes keyframes;
    private SearchState state;

    /** The events from here to the position are marked as frontier. */
    private int frontierFrom;

    private int furthest;
    private @Nullable HeatMap heat;

    public Playback(Board board, Ranking ranking, Trace trace) {
        this(board, ranking, trace, new Keyframes(trace.cast(), board.terrain().size()));
    }

    Playback(Board board, Ranking ranking, Trace trace, Keyframes keyframes) {
        this.board = board;
        this.ranking = ranking;
        this.estimator = new Estimator(ranking.heuristic(), board.rules(), board.goal());
        this.trace = trace;
        this.keyframes = keyframes;
        this.state = new SearchState(trace.cast(), board.terrain().size());
    }

    /** Goes to any recorded position. The frontier is that of the step there. */
    public void seek(int target) {
        int step = trace.stepAt(target);
        moveTo(target, step == 0 ? target : trace.endOfStep(step - 1));
    }

    /** Goes forward as one frame of an animation. The frontier is that of every step on the way. */
    public void advanceTo(int target) {
        int step = trace.stepAt(target);
        moveTo(
                target,
                step == 0 ? target : Math.max(trace.endOfStep(0), Math.min(position(), trace.endOfStep(step - 1))));
    }

    private void moveTo(int target, int newFrontierFrom) {
        SearchState keyframe = keyframes.atOrBefore(target);
        if (target < position() || keyframe.position() > position()) {
            state = new SearchState(keyframe, state.looks);
        } else {
            clearFrontier();
        }
        while (position() < target) {
            for (int left = Math.min(target, keyframes.due()) - position(); left > 0; left--) {
                state.apply(trace);
            }
            if (position() == keyframes.due()) {
                keyframes.keep(state);
            }
        }
        furthest = Math.max(furthest, target);
        frontierFrom = state.progress().isFinished() ? target : newFrontierFrom;
        markFrontier();
    }

    private void clearFrontier() {
        byte[] looks = state.looks;
        // One sweep is quicker than revisiting a large frame's events.
        if (position() - frontierFrom > looks.length / 32) {
            for (int cell = 0; cell < looks.length; cell++) {
                looks[cell] = Look.withoutFrontier(looks[cell]);
            }
            return;
        }
        for (int event = frontierFrom; event < position(); event++) {
            looks[trace.cell(event)] = Look.withoutFrontier(looks[trace.cell(event)]);
        }
    }

    private void markFrontier() {
        byte[] looks = state.looks;
        for (int event = frontierFrom; event < position(); event++) {
            EventKind kind = trace.kind(event);
            if (kind.labels() || kind == EventKind.EXPAND) {
                looks[trace.cell(event)] = Look.withFrontier(looks[trace.cell(event)], trace.side(event));
            }
        }
    }

    public Board board() {
        return board;
    }

    public Ranking ranking() {
        return ranking;
    }

    public Trace trace() {
        return trace;
    }

    public Cast cast() {
        return trace.cast();
    }

    public SearchState state() {
        return state;
    }

    public int position() {
        return state.position();
    }

    /** Seeking up to here is quick; beyond it, every event must be applied once. */
    public int furthest() {
        return furthest;
    }

    /** How many steps have begun. */
    public int step() {
        return trace.stepAt(position());
    }

    public boolean isBetweenSteps() {
        return position() == trace.endOfStep(step());
    }

    public Cell cellOf(int event) {
        return board.terrain().cell(trace.cell(event));
    }

    /** The numbers of the entry that an add, a modify or an expansion is about. */
    public Entry entryOf(int event) {
        Cell cell = cellOf(event);
        int estimate = estimator.from(cell.x(), cell.y());
        long cost = trace.value(event);
        return new Entry(event, cell, cost, estimate, ranking.key(cost, estimate));
    }

    /** The entry that a cell has, or had when it was closed. */
    public Optional<Entry> entryOf(int side, int cell) {
        int label = trace.history().labelBefore(position(), side, cell);
        return label == CellHistory.NONE ? Optional.empty() : Optional.of(entryOf(label));
    }

    /** The cell's parent now, or {@link Tracer#NO_CELL}. */
    public int parentOf(int side, int cell) {
        int label = trace.history().labelBefore(position(), side, cell);
        return label == CellHistory.NONE ? Tracer.NO_CELL : trace.detail(label);
    }

    /** The cell and its parents, back to where its side began. */
    public int[] routeTo(int side, int cell) {
        IntArrayList route = new IntArrayList();
        for (int next = cell;
                next != Tracer.NO_CELL && route.size() < state.looks.length;
                next = parentOf(side, next)) {
            route.add(next);
        }
        return route.toArray();
    }

    /** The cell that a probe looked at, which may be off the map. */
    public Cell probedCell(int probe) {
        Cell from = cellOf(probe);
        int direction = board.rules().directionOf(trace.thread(probe), from.y());
        return new Cell(from.x() + Direction.dx(direction), from.y() + Direction.dy(direction));
    }

    public HeatMap heat() {
        if (heat == null) {
            heat = new HeatMap(trace, board.terrain().size());
        }
        heat.extendTo(position());
        return heat;
    }

    /** Units as users see them. */
    public String costText(long units) {
        return units >= Tracer.INFINITY ? "∞" : Numbers.brief(board.rules().toCost((double) units));
    }

    public String keyText(Entry entry) {
        return Numbers.brief(board.rules().toCost(ranking.toUnits(entry.key())));
    }
}
