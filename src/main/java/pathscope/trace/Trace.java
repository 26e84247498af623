package pathscope.trace;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * The events of one run, three ints each. The search appends while others read what it has committed. A
 * <em>position</em> is a count of events: position {@code p} is the moment after events {@code 0} to {@code p - 1}.
 */
public final class Trace implements EventSink {
    public static final int MAX_EVENTS = 100_000_000;

    /** An event, its place in the index, and its share of the steps. */
    private static final int BYTES_PER_EVENT = 18;

    /** No step has more events: a jump point scan can cross the whole map. */
    private static final int LONGEST_STEP = 1 << 16;

    private static final int CELL_BITS = 24;
    private static final int THREAD_SHIFT = 4;
    private static final int DETAIL_SHIFT = 7;
    private static final EventKind[] KINDS = EventKind.values();

    private final Cast cast;
    private final int capacity;
    private final PagedInts events;
    private final PagedInts stepStarts;
    private final CellHistory history;
    private int written;
    private int stepsWritten;

    /** Steps in the high half, events in the low half, so that a reader sees the two agree. */
    private final AtomicLong committed = new AtomicLong();

    private volatile boolean cutShort;

    /** A trace that may fill two fifths of the heap. */
    public Trace(Cast cast, int cellCount) {
        this(cast, cellCount, (int) Math.min(MAX_EVENTS, Runtime.getRuntime().maxMemory() * 2 / 5 / BYTES_PER_EVENT));
    }

    /** Recording stops at the first step that starts past {@code capacity} events. */
    public Trace(Cast cast, int cellCount, int capacity) {
        this.cast = cast;
        this.capacity = capacity;
        this.events = new PagedInts(3 * (capacity + LONGEST_STEP));
        this.stepStarts = new PagedInts(capacity);
        this.history = new CellHistory(cast.sides(), cellCount, capacity + LONGEST_STEP);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // In memory only; recordings name their kinds.
    public void accept(EventKind kind, int thread, int cell, long value, int detail) {
        if (written >= capacity && (cutShort || kind.startsStep())) {
            cutShort = true;
            return;
        }
        if (kind.startsStep()) {
            stepStarts.set(stepsWritten++, written);
        }
        events.set(3 * written, kind.ordinal() | thread << THREAD_SHIFT | (detail + 1) << DETAIL_SHIFT);
        events.set(3 * written + 1, cell | (int) (value >>> Integer.SIZE) << CELL_BITS);
        events.set(3 * written + 2, (int) value);
        history.record(written, kind, cast.sideOf(thread), cell);
        written++;
    }

    @Override
    public void commit() {
        committed.setRelease((long) stepsWritten << Integer.SIZE | written);
    }

    public Cast cast() {
        return cast;
    }

    public CellHistory history() {
        return history;
    }

    /** Whether the search went on after the trace was full. */
    public boolean isCutShort() {
        return cutShort;
    }

    /** For a recording that was cut short when it was made. */
    public void markCutShort() {
        cutShort = true;
    }

    public int size() {
        return (int) committed.getAcquire();
    }

    /** How many steps have begun. */
    public int steps() {
        return (int) (committed.getAcquire() >>> Integer.SIZE);
    }

    /** The position after {@code step} steps, as far as they are recorded. Step 0 is the seeded search. */
    public int endOfStep(int step) {
        long now = committed.getAcquire();
        return step < now >>> Integer.SIZE ? stepStarts.get(step) : (int) now;
    }

    /** How many steps have begun before a position. */
    public int stepAt(int position) {
        int low = 0;
        int high = steps();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stepStarts.get(middle) < position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public EventKind kind(int event) {
        return KINDS[events.get(3 * event) & ((1 << THREAD_SHIFT) - 1)];
    }

    public int thread(int event) {
        return (events.get(3 * event) & ((1 << DETAIL_SHIFT) - 1)) >> THREAD_SHIFT;
    }

    public int side(int event) {
        return cast.sideOf(thread(event));
    }

    public int cell(int event) {
        return events.get(3 * event + 1) & ((1 << CELL_BITS) - 1);
    }

    public long value(int event) {
        return (long) (events.get(3 * event + 1) >>> CELL_BITS) << Integer.SIZE
                | Integer.toUnsignedLong(events.get(3 * event + 2));
    }

    public int detail(int event) {
        return (events.get(3 * event) >>> DETAIL_SHIFT) - 1;
    }

    /** Sends the events from {@code from} up to {@code to} on to another sink. */
    public void replay(int from, int to, EventSink sink) {
        for (int event = from; event < to; event++) {
            sink.accept(kind(event), thread(event), cell(event), value(event), detail(event));
        }
        sink.commit();
    }

    /** The thread of each move before a position: what a new run must repeat to get there. */
    public int[] moversBefore(int position) {
        return IntStream.range(0, position)
                .filter(event -> kind(event).startsMove())
                .map(this::thread)
                .toArray();
    }
}
