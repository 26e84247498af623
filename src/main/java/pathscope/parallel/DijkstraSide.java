package pathscope.parallel;

import java.lang.invoke.VarHandle;
import pathscope.grid.Grid;
import pathscope.search.Labels;
import pathscope.search.Wavefront;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/** One half of bidirectional Dijkstra: the same routine, run forward from the start or backward from the goal. */
final class DijkstraSide {

    final int side;
    private final Wavefront wavefront;

    private int source;
    private int expansions;

    DijkstraSide(Grid grid, int side) {
        this.side = side;
        this.wavefront = new Wavefront(grid, side);
    }

    void seed(int cell, Tracer tracer) {
        source = cell;
        expansions = 0;
        wavefront.reset(cell);
        tracer.report(EventKind.ADD, side, cell, 0, Tracer.NO_CELL);
    }

    /** Expands up to {@code limit} cells, and returns false once this side has stopped. */
    boolean step(int limit, Rendezvous rendezvous, Tracer tracer) {
        Threads.checkNotCancelled();
        tracer.beginMove(side);
        boolean goesOn = !rendezvous.mayStop(this);
        if (goesOn) {
            int count = wavefront.expand(limit, Tracer.NO_CELL, tracer);
            expansions += count;
            // Each side stores its labels, fences, and only then loads the other's. The two fences are ordered one way
            // or the other, so for any cell that both label, the side that fences later sees both labels. With less
            // than a full fence, both loads could overtake both stores and the sides would miss each other.
            VarHandle.fullFence();
            for (int i = 0; i < count; i++) {
                rendezvous.lookForMeetings(this, wavefront.cell(i), wavefront.improved(i), tracer);
            }
            // Only now: the top key promises that every cheaper cell is expanded and its meetings are counted.
            rendezvous.publishTop(this, tracer);
        } else {
            rendezvous.leave(this, tracer);
        }
        tracer.endMove(side);
        return goesOn;
    }

    /** The cell that it would expand next, or {@link Tracer#NO_CELL}. */
    int nextCell() {
        return wavefront.peek();
    }

    /** No open cell costs less; infinity if there is none. */
    long top() {
        return wavefront.top();
    }

    Labels labels() {
        return wavefront.labels();
    }

    int source() {
        return source;
    }

    int expansions() {
        return expansions;
    }
}
