package pathscope.parallel;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import pathscope.grid.Grid;
import pathscope.search.Labels;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * What the two sides of one query share: their top keys and the best route so far. Its methods are the seams where
 * the bidirectional pitfalls plug in.
 */
class Rendezvous {
    private static final int CELL_BITS = 24;

    final Grid grid;
    final DijkstraSide forward;
    final DijkstraSide backward;
    private final AtomicLongArray tops = new AtomicLongArray(2);

    /** The cost above the meeting cell, so that one atomic update changes both. */
    private final AtomicLong best = new AtomicLong(Tracer.INFINITY << CELL_BITS);

    private final AtomicBoolean oneHasLeft = new AtomicBoolean();

    Rendezvous(Grid grid, DijkstraSide forward, DijkstraSide backward) {
        this.grid = grid;
        this.forward = forward;
        this.backward = backward;
    }

    /** Any route not yet seen costs at least the two tops together. An empty side's top ends the search by itself. */
    boolean mayStop(DijkstraSide side) {
        // The tops are read first: a side lowers best before it raises its top.
        return tops.get(Cast.FORWARD) + tops.get(Cast.BACKWARD) >= bestCost();
    }

    /** Checks the neighbours that a side has just labelled or improved against the other side's labels. */
    void lookForMeetings(DijkstraSide side, int cell, int directions, Tracer tracer) {
        Labels others = other(side).labels();
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            int neighbour = cell + grid.offset(Integer.numberOfTrailingZeros(rest));
            long remaining = others.peekCost(neighbour);
            if (remaining != Tracer.INFINITY) {
                offer(side, neighbour, side.labels().cost(neighbour) + remaining, tracer);
            }
        }
    }

    final void offer(DijkstraSide side, int cell, long cost, Tracer tracer) {
        if (cost < bestCost()) {
            best.accumulateAndGet(cost << CELL_BITS | cell, Math::min);
            tracer.report(EventKind.MEET, side.side, cell, cost);
        }
    }

    final void publishTop(DijkstraSide side, Tracer tracer) {
        long top = side.top();
        tops.set(side.side, top);
        tracer.report(EventKind.TOP, side.side, Tracer.NO_CELL, top);
    }

    void leave(DijkstraSide side, Tracer tracer) {
        tracer.report(isLastToLeave() ? EventKind.STOP : EventKind.FINISH, side.side, bestCell(), bestCost());
    }

    /** To be called once both sides have stopped and been joined. */
    Outcome outcome() {
        return bestCost() == Tracer.INFINITY ? Outcome.noPath(expansions()) : routeThrough(Cast.FORWARD, bestCell());
    }

    final Outcome routeThrough(int reporter, int cell) {
        int[] firstHalf = forward.labels().path(grid, forward.source(), cell);
        int[] secondHalf = IntArrayList.from(backward.labels().path(grid, backward.source(), cell))
                .reverse()
                .toArray();
        int[] path = Arrays.copyOf(firstHalf, firstHalf.length + secondHalf.length - 1);
        System.arraycopy(secondHalf, 0, path, firstHalf.length - 1, secondHalf.length);
        Outcome.Meeting meeting = new Outcome.Meeting(reporter, cell, grid.costOf(firstHalf), grid.costOf(secondHalf));
        return new Outcome(path, meeting.cost(), expansions(), List.of(meeting));
    }

    final boolean isLastToLeave() {
        return oneHasLeft.getAndSet(true);
    }

    final DijkstraSide other(DijkstraSide side) {
        return side.side == Cast.FORWARD ? backward : forward;
    }

    final int expansions() {
        return forward.expansions() + backward.expansions();
    }

    private long bestCost() {
        return best.get() >> CELL_BITS;
    }

    private int bestCell() {
        return (int) best.get() & ((1 << CELL_BITS) - 1);
    }
}
