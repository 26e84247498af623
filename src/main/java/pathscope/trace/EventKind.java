package pathscope.trace;

/**
 * What an event says. Each has a thread, a cell, a value and a detail.
 *
 * <p>A <em>move</em> is what one thread does in one pass through the gate: its opening event and those that follow. A
 * <em>step</em> is what one press of the step key shows: an expansion, or the end of the search. The events before the
 * first move seed the search.
 */
public enum EventKind {
    /** Closes the cell, whose cost is the value, and examines its neighbours. */
    EXPAND(Opens.STEP),
    /** The search ends at the cell. The value is the route's cost, or infinity if there is none. */
    FINISH(Opens.STEP),
    /** Under the first-meeting pitfall, one side gives up early; as {@link #FINISH}, but the other goes on. */
    REPORT(Opens.STEP),
    /** A worker looked in its direction from the cell. The detail is an {@link Operation}, the value its cost. */
    PROBE(Opens.MOVE),
    /** Worker 0 has all the operations and broadcasts them. */
    GATHER(Opens.MOVE),
    /** A worker applies the round's operations to its own lists. */
    APPLY(Opens.MOVE),
    /** A thread learns that the search is over. */
    STOP(Opens.MOVE),
    /** The thread opened the cell at the value's cost. The detail is its parent. */
    ADD(Opens.NOTHING),
    /** As {@link #ADD}, for a cell that was open already. */
    MODIFY(Opens.NOTHING),
    /** A worker's own lists after a round. The value is their fingerprint, the detail their open count. */
    COPY(Opens.NOTHING),
    /** A pitfall destroyed the cell's open entry. */
    DROP(Opens.NOTHING),
    /** The best route now runs through the cell and costs the value. */
    MEET(Opens.NOTHING),
    /** A side published the value as its top key. */
    TOP(Opens.NOTHING),
    /** A pitfall overwrote the parent that the other side had given the cell. */
    CLOBBER(Opens.NOTHING);

    private enum Opens {
        STEP,
        MOVE,
        NOTHING
    }

    private final boolean startsStep;
    private final boolean startsMove;

    EventKind(Opens opens) {
        this.startsStep = opens == Opens.STEP;
        this.startsMove = opens != Opens.NOTHING;
    }

    public boolean startsStep() {
        return startsStep;
    }

    public boolean startsMove() {
        return startsMove;
    }

    /** Whether it puts its cell on the open list. */
    public boolean labels() {
        return this == ADD || this == MODIFY;
    }

    /** Whether it moves its cell onto, within or off the open list. */
    public boolean changesCell() {
        return labels() || this == EXPAND || this == DROP;
    }
}
