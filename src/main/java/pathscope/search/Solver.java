package pathscope.search;

import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** One algorithm on one grid. It keeps its memory between queries, which it answers one at a time. */
public interface Solver extends AutoCloseable {
    /** Both cells must be floor. */
    Outcome solve(int start, int goal, Tracer tracer);

    /** Ends any threads that it keeps between queries. It may be used again afterwards. */
    @Override
    default void close() {}
}
