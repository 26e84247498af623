package pathscope.parallel;

import java.util.Set;
import pathscope.grid.Grid;
import pathscope.search.Solver;
import pathscope.search.Wavefront;
import pathscope.trace.Cast;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * Dijkstra's algorithm from both ends at once (Pohl, 1971). The first cell that both sides reach need not lie on a
 * shortest route, so they go on until {@code forwardTop + backwardTop >= best}.
 */
public final class BidirectionalDijkstra implements Solver {
    private final Grid grid;
    private final Set<Pitfall> pitfalls;
    private final boolean twoThreads;
    private final DijkstraSide[] sides;
    private final Crew crew = new Crew("side", 2);

    private BidirectionalDijkstra(Grid grid, Set<Pitfall> pitfalls, boolean twoThreads) {
        this.grid = grid;
        this.pitfalls = pitfalls;
        this.twoThreads = twoThreads;
        this.sides = new DijkstraSide[] {new DijkstraSide(grid, Cast.FORWARD), new DijkstraSide(grid, Cast.BACKWARD)};
    }

    /** With any pitfall, it must be given a tracer whose pacer lets one side move at a time. */
    public static BidirectionalDijkstra onTwoThreads(Grid grid, Set<Pitfall> pitfalls) {
        return new BidirectionalDijkstra(grid, pitfalls, true);
    }

    /** The same two sides, driven in turn by the caller: the baseline for speed-up. */
    public static BidirectionalDijkstra onOneThread(Grid grid) {
        return new BidirectionalDijkstra(grid, Set.of(), false);
    }

    @Override
    public Outcome solve(int start, int goal, Tracer tracer) {
        DijkstraSide forward = sides[Cast.FORWARD];
        DijkstraSide backward = sides[Cast.BACKWARD];
        Rendezvous rendezvous = pitfalls.isEmpty()
                ? new Rendezvous(grid, forward, backward)
                : new FaultyRendezvous(grid, forward, backward, pitfalls);
        forward.seed(start, tracer);
        backward.seed(goal, tracer);
        if (start == goal) {
            rendezvous.offer(forward, start, 0, tracer);
        }
        tracer.commit();
        if (twoThreads) {
            crew.run(side -> drive(rendezvous, tracer, sides[side]));
        } else {
            drive(rendezvous, tracer, sides);
        }
        return rendezvous.outcome();
    }

    private static void drive(Rendezvous rendezvous, Tracer tracer, DijkstraSide... driven) {
        // Batches start small, so that a short query does not overshoot.
        int limit = 1;
        for (boolean goesOn = true; goesOn; limit = Math.min(2 * limit, Wavefront.BATCH)) {
            goesOn = false;
            for (DijkstraSide side : driven) {
                goesOn |= side.step(limit, rendezvous, tracer);
            }
        }
    }

    @Override
    public void close() {
        crew.close();
    }
}
