package pathscope.parallel;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** The two bidirectional pitfalls. The sides must move one at a time, one expansion each. */
final class FaultyRendezvous extends Rendezvous {
    private record Parent(int cell, int side) {}

    private final boolean firstMeeting;
    private final boolean sharedParents;
    private final int[] reportedCell = {Tracer.NO_CELL, Tracer.NO_CELL};
    private final Map<Integer, Parent> parents = new HashMap<>();

    FaultyRendezvous(Grid grid, DijkstraSide forward, DijkstraSide backward, Set<Pitfall> pitfalls) {
        super(grid, forward, backward);
        this.firstMeeting = pitfalls.contains(Pitfall.FIRST_MEETING);
        this.sharedParents = pitfalls.contains(Pitfall.SHARED_PARENTS);
    }

    @Override
    boolean mayStop(DijkstraSide side) {
        if (!firstMeeting) {
            return super.mayStop(side);
        }
        int next = side.nextCell();
        return next == Tracer.NO_CELL || other(side).labels().isClosed(next);
    }

    @Override
    void lookForMeetings(DijkstraSide side, int cell, int directions, Tracer tracer) {
        super.lookForMeetings(side, cell, directions, tracer);
        for (int direction = 0; sharedParents && direction < Direction.COUNT; direction++) {
            if (Direction.isIn(directions, direction)) {
                int neighbour = cell + grid.offset(direction);
                Parent lost = parents.put(neighbour, new Parent(cell, side.side));
                if (lost != null && lost.side() != side.side) {
                    tracer.report(EventKind.CLOBBER, side.side, neighbour, 0);
                }
            }
        }
    }

    @Override
    void leave(DijkstraSide side, Tracer tracer) {
        if (!firstMeeting) {
            super.leave(side, tracer);
            return;
        }
        int cell = side.nextCell();
        reportedCell[side.side] = cell;
        long cost = cell == Tracer.NO_CELL
                ? Tracer.INFINITY
                : forward.labels().cost(cell) + backward.labels().cost(cell);
        tracer.report(isLastToLeave() ? EventKind.FINISH : EventKind.REPORT, side.side, cell, cost);
    }

    @Override
    Outcome outcome() {
        Outcome outcome = firstMeeting ? worseReport() : super.outcome();
        if (!sharedParents || !outcome.found()) {
            return outcome;
        }
        int meeting = outcome.meeting().orElseThrow().cell();
        boolean traceable = leadsTo(meeting, forward.source()) && leadsTo(meeting, backward.source());
        return traceable ? outcome : new Outcome(new int[0], outcome.cost(), outcome.expansions(), outcome.meetings());
    }

    private Outcome worseReport() {
        List<Outcome> reports = IntStream.of(Cast.FORWARD, Cast.BACKWARD)
                .filter(side -> reportedCell[side] != Tracer.NO_CELL)
                .mapToObj(side -> routeThrough(side, reportedCell[side]))
                .toList();
        List<Outcome.Meeting> meetings =
                reports.stream().flatMap(report -> report.meetings().stream()).toList();
        return reports.stream()
                .max(Comparator.comparingDouble(Outcome::cost))
                .map(worse -> new Outcome(worse.path(), worse.cost(), expansions(), meetings))
                .orElseGet(() -> Outcome.noPath(expansions()));
    }

    private boolean leadsTo(int from, int source) {
        int cell = from;
        // More links than there are parents means a cycle.
        for (int links = 0; cell != source; links++) {
            Parent parent = parents.get(cell);
            if (parent == null || links > parents.size()) {
                return false;
            }
            cell = parent.cell();
        }
        return true;
    }
}
