package pathscope.trace;

/** Receives a run's events in their total order, from one thread at a time. */
public interface EventSink {
    EventSink NOWHERE = (kind, thread, cell, value, detail) -> {};

    void accept(EventKind kind, int thread, int cell, long value, int detail);

    /** The events so far form whole moves. */
    default void commit() {}

    default EventSink and(EventSink other) {
        EventSink first = this;
        return new EventSink() {
            @Override
            public void accept(EventKind kind, int thread, int cell, long value, int detail) {
                first.accept(kind, thread, cell, value, detail);
                other.accept(kind, thread, cell, value, detail);
            }

            @Override
            public void commit() {
                first.commit();
                other.commit();
            }
        };
    }
}
