package pathscope.algorithm;

import pathscope.grid.Board;
import pathscope.message.Communicator;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** An algorithm whose threads share nothing but messages, so that each can also be a process of its own. */
public interface Distributed extends Algorithm {
    /** Runs one rank's part of a query. The root's outcome is the result. */
    Outcome solveAsRank(Settings settings, Board board, Communicator group, Tracer trace);
}
