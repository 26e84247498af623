package pathscope.trace;

import com.carrotsearch.hppc.IntArrayList;
import java.util.stream.IntStream;

/** Keeps only which cells were expanded, in order, and by which side. Unlike a trace it is never cut short. */
public final class ExpansionLog implements EventSink {
    private final IntArrayList entries = new IntArrayList();

    @Override
    public void accept(EventKind kind, int thread, int cell, long value, int detail) {
        if (kind == EventKind.EXPAND) {
            entries.add(cell << 1 | thread);
        }
    }

    public int size() {
        return entries.size();
    }

    public int cell(int expansion) {
        return entries.get(expansion) >> 1;
    }

    public int side(int expansion) {
        return entries.get(expansion) & 1;
    }

    public int[] cells() {
        return IntStream.range(0, size()).map(this::cell).toArray();
    }
}
