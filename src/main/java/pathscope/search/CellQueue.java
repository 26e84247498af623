package pathscope.search;

import pathscope.trace.Tracer;

/** A priority queue of cells, lowest key first. Each kind breaks ties in its own way. */
public interface CellQueue {
    int EMPTY = Tracer.NO_CELL;

    /** Empties the queue, ready for keys near the given one. */
    void clear(long key);

    void add(long key, long estimate, int cell);

    /** Or {@link #EMPTY}. */
    int firstCell();

    /** The key of the cell that {@link #firstCell} has just given. */
    long firstKey();

    /** Or {@link #EMPTY}. */
    int removeFirst();
}
