package pathscope.parallel;

import pathscope.trace.Operation;
import pathscope.trace.Tracer;

/** One worker's own copy of the open and closed lists. This is the seam where the A* pitfalls plug in. */
public interface WorkerLists {
    /** Leaves only the start open. */
    void reset(int start, int goal);

    /** The open cell to take next, or {@link Tracer#NO_CELL}. The lists stay as they are. */
    int pick();

    /** Closes the cell that {@link #pick} gives, and returns its cost. */
    long close(int cell);

    /** What to do about reaching a floor cell at this cost. */
    Operation probe(int cell, long cost);

    /** Carries out an add or a modify, and reports to the tracer any harm that it does to other entries. */
    void apply(Operation operation, int cell, long cost, int direction, Tracer tracer);

    /** The cost of a cell in either list, or {@link Tracer#INFINITY}. */
    long costOf(int cell);

    int openCount();

    int[] path(int start, int goal);
}
