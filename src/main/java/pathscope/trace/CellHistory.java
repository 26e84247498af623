package pathscope.trace;

import java.util.function.IntConsumer;

/**
 * An index over a trace that links each cell's events, so that a cell's past and the open list can be read at any
 * position without replaying. Links are stored plus one; zero means none.
 */
public final class CellHistory {
    public static final int NONE = -1;

    private static final int BLOCK_BITS = 6;

    private final int cellCount;
    private final PagedInts firstEvent;
    private final PagedInts nextEvent;

    /** Per block of events: how many are open entries, or once none is, minus the event that removed the last. */
    private final PagedInts blocks;

    /** Per block, as two ints: which of its events put a cell on an open list. */
    private final PagedInts labelBits;

    CellHistory(int sides, int cellCount, int capacity) {
        this.cellCount = cellCount;
        this.firstEvent = new PagedInts(sides * cellCount);
        this.nextEvent = new PagedInts(capacity);
        this.blocks = new PagedInts(capacity >> BLOCK_BITS);
        this.labelBits = new PagedInts(capacity / Integer.SIZE);
    }

    void record(int event, EventKind kind, int side, int cell) {
        if (!kind.changesCell()) {
            return;
        }
        int previous = latestBefore(event, side, cell);
        if (previous == NONE) {
            firstEvent.set(side * cellCount + cell, event + 1);
        } else {
            nextEvent.set(previous, event + 1);
            if (isLabel(previous)) {
                int left = blocks.get(previous >> BLOCK_BITS) - 1;
                blocks.set(previous >> BLOCK_BITS, left == 0 ? -event : left);
            }
        }
        if (kind.labels()) {
            labelBits.set(event / Integer.SIZE, labelBits.get(event / Integer.SIZE) | 1 << event);
            blocks.set(event >> BLOCK_BITS, Math.max(blocks.get(event >> BLOCK_BITS), 0) + 1);
        }
    }

    /** The event that first reached a cell from one side, or {@link #NONE}. It may not be committed yet. */
    public int first(int side, int cell) {
        return firstEvent.get(side * cellCount + cell) - 1;
    }

    /** The next event for the same cell and side, or {@link #NONE}. It may not be committed yet. */
    public int next(int event) {
        return nextEvent.get(event) - 1;
    }

    /** The last event that changed a cell before a position, or {@link #NONE}. */
    public int latestBefore(int position, int side, int cell) {
        int latest = NONE;
        for (int event = first(side, cell); event != NONE && event < position; event = next(event)) {
            latest = event;
        }
        return latest;
    }

    /** The event that gave a cell the cost and parent that it has at a position, or {@link #NONE}. */
    public int labelBefore(int position, int side, int cell) {
        int label = NONE;
        for (int event = first(side, cell); event != NONE && event < position; event = next(event)) {
            label = isLabel(event) ? event : label;
        }
        return label;
    }

    /** Visits, oldest first, the events whose entries are on an open list at a position. */
    public void forEachOpenEntry(int position, IntConsumer visitor) {
        for (int start = 0; start < position; start += 1 << BLOCK_BITS) {
            int block = blocks.get(start >> BLOCK_BITS);
            if (block > 0 || -block >= position) {
                visitOpenEntries(start, position, visitor);
            }
        }
    }

    private void visitOpenEntries(int start, int position, IntConsumer visitor) {
        for (int event = start; event < Math.min(start + (1 << BLOCK_BITS), position); event++) {
            int next = next(event);
            if ((next == NONE || next >= position) && isLabel(event)) {
                visitor.accept(event);
            }
        }
    }

    private boolean isLabel(int event) {
        return (labelBits.get(event / Integer.SIZE) >> event & 1) != 0;
    }
}
