package pathscope.trace;

/**
 * How a search reports what it does and waits for its turn. The class is final and every method starts with one test
 * of a field, so the same loop serves when watched and when timed.
 */
public final class Tracer {
    /** Above any shortest route's cost on any map, and small enough to add to itself. */
    public static final long INFINITY = (1L << 39) - 1;

    public static final int NO_CELL = -1;
    public static final Tracer OFF = new Tracer(false, EventSink.NOWHERE, Pacer.FREE);

    private final boolean enabled;
    private final EventSink sink;
    private final Pacer pacer;
    private EventKind move = EventKind.STOP;

    public Tracer(EventSink sink, Pacer pacer) {
        this(true, sink, pacer);
    }

    private Tracer(boolean enabled, EventSink sink, Pacer pacer) {
        this.enabled = enabled;
        this.sink = sink;
        this.pacer = pacer;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** Shows the events that seed the search. */
    public void commit() {
        if (enabled) {
            sink.commit();
        }
    }

    public void beginMove(int thread) {
        if (enabled) {
            pacer.beginMove(thread);
        }
    }

    public void endMove(int thread) {
        if (enabled) {
            sink.commit();
            pacer.endMove(thread, move);
        }
    }

    public void report(EventKind kind, int thread, int cell, long value) {
        report(kind, thread, cell, value, 0);
    }

    public void report(EventKind kind, int thread, int cell, long value, int detail) {
        if (enabled) {
            if (kind.startsMove()) {
                move = kind;
            }
            sink.accept(kind, thread, Math.max(cell, 0), value, detail);
        }
    }
}
