package pathscope.replay;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import pathscope.trace.Trace;

/** Reads an open list off a trace, in the order in which the search would take it. */
public final class OpenList {
    private OpenList() {}

    public static List<Entry> first(Playback playback, int side, int count) {
        return first(playback, playback.position(), side, count);
    }

    public static List<Entry> first(Playback playback, int position, int side, int count) {
        Comparator<Entry> order = order(playback);
        Trace trace = playback.trace();
        PriorityQueue<Entry> best = new PriorityQueue<>(order.reversed());
        trace.history().forEachOpenEntry(position, event -> {
            if (trace.side(event) == side) {
                Entry entry = playback.entryOf(event);
                if (best.size() < count) {
                    best.add(entry);
                } else if (order.compare(entry, best.element()) < 0) {
                    best.remove();
                    best.add(entry);
                }
            }
        });
        return best.stream().sorted(order).toList();
    }

    /** Whether the search's order leaves nothing but recency between two entries. */
    public static boolean areTied(Playback playback, Entry one, Entry other) {
        int ignored = playback.ranking().groupBits(playback.board().rules());
        return !playback.ranking().oldestFirst() && one.key() >> ignored == other.key() >> ignored;
    }

    private static Comparator<Entry> order(Playback playback) {
        if (playback.ranking().oldestFirst()) {
            return Comparator.comparingInt(Entry::event);
        }
        int ignored = playback.ranking().groupBits(playback.board().rules());
        return (one, other) -> {
            int byKey = Long.compare(one.key() >> ignored, other.key() >> ignored);
            return byKey != 0 ? byKey : Integer.compare(other.event(), one.event());
        };
    }
}
