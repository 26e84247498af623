package pathscope.trace;

/** Counts the messages that have been sent but not yet received. Sets of lanes are masks. */
public final class UnreadMessages {
    private final int lanes;
    /** By receiver, then by sender. */
    private final int[] counts;

    private long sent;

    public UnreadMessages(int lanes) {
        this.lanes = lanes;
        this.counts = new int[lanes * lanes];
    }

    public UnreadMessages(UnreadMessages other) {
        this.lanes = other.lanes;
        this.counts = other.counts.clone();
        this.sent = other.sent;
    }

    /** Events other than sending and receiving change nothing. */
    public void apply(EventKind kind, int lane, int other) {
        if (kind == EventKind.SEND || kind == EventKind.RECEIVE) {
            for (long rest = peers(lane, other); rest != 0; rest &= rest - 1) {
                int peer = Long.numberOfTrailingZeros(rest);
                if (kind == EventKind.SEND) {
                    counts[peer * lanes + lane]++;
                    sent++;
                } else {
                    counts[lane * lanes + peer]--;
                }
            }
        }
    }

    /** The lanes that an event's {@code other} stands for. */
    public long peers(int lane, int other) {
        return other == Tracer.EVERYONE ? Tracer.firstLanes(lanes) & ~(1L << lane) : 1L << other;
    }

    /** The lanes from which this one has a message to read. */
    public long sendersTo(int lane) {
        long senders = 0;
        for (int sender = 0; sender < lanes; sender++) {
            senders |= counts[lane * lanes + sender] > 0 ? 1L << sender : 0;
        }
        return senders;
    }

    /** Messages so far: a broadcast is one to each other lane. */
    public long sent() {
        return sent;
    }
}
