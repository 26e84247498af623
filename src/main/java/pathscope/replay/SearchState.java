package pathscope.replay;

import java.util.Arrays;
import java.util.stream.IntStream;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Progress;
import pathscope.trace.Trace;

/** What a run looks like after some events. {@link #apply} is the one definition of what events mean. */
public final class SearchState {
    public static final int NONE = -1;

    final byte[] looks;
    private final Progress progress;
    private final int[] expansions;
    private final int[] open;
    private final long[] tops;
    private final int[] lastEvents;
    private final int[] lastProbes;
    private final int[] lastCopies;
    private int position;
    private int peakOpen;
    private long highestCost;
    private int lastPick = NONE;
    private int firstMeeting = NONE;
    private int bestMeeting = NONE;

    SearchState(Cast cast, int cellCount) {
        looks = new byte[cellCount];
        progress = new Progress(cast);
        expansions = new int[cast.sides()];
        open = new int[cast.sides()];
        tops = new long[cast.sides()];
        lastEvents = IntStream.generate(() -> NONE).limit(cast.threads()).toArray();
        lastProbes = lastEvents.clone();
        lastCopies = lastEvents.clone();
    }

    /** A copy that keeps its cells in the given array, so that a seek need not allocate a large one. */
    SearchState(SearchState other, byte[] storage) {
        looks = storage;
        if (other.position == 0) {
            Arrays.fill(looks, (byte) Look.UNSEEN);
        } else {
            System.arraycopy(other.looks, 0, looks, 0, looks.length);
        }
        progress = new Progress(other.progress);
        expansions = other.expansions.clone();
        open = other.open.clone();
        tops = other.tops.clone();
        lastEvents = other.lastEvents.clone();
        lastProbes = other.lastProbes.clone();
        lastCopies = other.lastCopies.clone();
        position = other.position;
        peakOpen = other.peakOpen;
        highestCost = other.highestCost;
        lastPick = other.lastPick;
        firstMeeting = other.firstMeeting;
        bestMeeting = other.bestMeeting;
    }

    /** Takes the next event of the trace. */
    void apply(Trace trace) {
        int event = position++;
        EventKind kind = trace.kind(event);
        int thread = trace.thread(event);
        int side = trace.cast().sideOf(thread);
        switch (kind) {
            case ADD, MODIFY -> change(trace.cell(event), side, Look.OPEN);
            case DROP -> change(trace.cell(event), side, Look.UNSEEN);
            case EXPAND -> {
                change(trace.cell(event), side, Look.CLOSED);
                expansions[side]++;
                highestCost = Math.max(highestCost, trace.value(event));
                lastPick = event;
            }
            case PROBE -> lastProbes[thread] = event;
            case COPY -> lastCopies[thread] = event;
            case TOP -> tops[side] = trace.value(event);
            case MEET -> {
                firstMeeting = firstMeeting == NONE ? event : firstMeeting;
                bestMeeting = event;
            }
            case FINISH, REPORT, STOP, GATHER, APPLY, CLOBBER -> {}
        }
        if (kind.startsMove()) {
            progress.recordMove(thread, kind);
        }
        // Among workers, an add names the worker that found the cell, though worker 0 carries it out.
        if (kind.startsMove() || !trace.cast().hasWorkers()) {
            lastEvents[thread] = event;
        }
    }

    private void change(int cell, int side, int state) {
        int look = looks[cell];
        open[side] += (state == Look.OPEN ? 1 : 0) - (Look.state(look, side) == Look.OPEN ? 1 : 0);
        peakOpen = Math.max(peakOpen, open[0] + (open.length > 1 ? open[1] : 0));
        looks[cell] = Look.withState(look, side, state);
    }

    public int position() {
        return position;
    }

    /** See {@link Look}. */
    public int look(int cell) {
        return looks[cell];
    }

    public Progress progress() {
        return progress;
    }

    public int expansions(int side) {
        return expansions[side];
    }

    public int expansions() {
        return Arrays.stream(expansions).sum();
    }

    public int openCount(int side) {
        return open[side];
    }

    public int openCount() {
        return Arrays.stream(open).sum();
    }

    public int peakOpenCount() {
        return peakOpen;
    }

    /** The highest cost at which any cell has been closed. */
    public long highestCost() {
        return highestCost;
    }

    /** A side's published top key. */
    public long top(int side) {
        return tops[side];
    }

    /** The thread's latest event, or {@link #NONE}; likewise for the events below. */
    public int lastEvent(int thread) {
        return lastEvents[thread];
    }

    public int lastExpansion() {
        return lastPick;
    }

    /** The worker's probe around the latest expansion. */
    public int currentProbe(int worker) {
        return lastProbes[worker] > lastPick ? lastProbes[worker] : NONE;
    }

    public int lastCopy(int worker) {
        return lastCopies[worker];
    }

    /** The event at which the two sides first touched. */
    public int firstMeeting() {
        return firstMeeting;
    }

    public int bestMeeting() {
        return bestMeeting;
    }
}
