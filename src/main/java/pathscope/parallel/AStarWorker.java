package pathscope.parallel;

import com.carrotsearch.hppc.BitMixer;
import pathscope.grid.Direction;
import pathscope.grid.Grid;
import pathscope.grid.Terrain;
import pathscope.trace.EventKind;
import pathscope.trace.Operation;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/**
 * One worker of the message-passing A*. It looks in one direction, keeps its own copy of the lists, and shares only the
 * immutable grid with the others. Worker 0 also coordinates. The same code runs on threads and on MPI.
 */
public final class AStarWorker {
    private final Grid grid;
    private final WorkerLists lists;
    private final Communicator group;
    private final int rank;
    private final long[] picked = new long[1];
    private final long[] answers;
    private long fingerprint;

    public AStarWorker(Grid grid, WorkerLists lists, Communicator group) {
        this.grid = grid;
        this.lists = lists;
        this.group = group;
        this.rank = group.rank();
        this.answers = new long[group.size()];
    }

    /** Every worker returns the same outcome. */
    public Outcome search(int start, int goal, Tracer tracer) {
        seed(start, goal, tracer);
        for (int rounds = 0; ; rounds++) {
            if (rank == Communicator.ROOT) {
                picked[0] = pick(goal, tracer);
            }
            group.broadcast(picked);
            int cell = (int) picked[0];
            if (cell == goal || cell == Tracer.NO_CELL) {
                return stop(start, cell, rounds, tracer);
            }
            group.gather(closeAndProbe(cell, tracer), answers);
            if (rank == Communicator.ROOT) {
                reportMove(EventKind.GATHER, cell, tracer);
            }
            group.broadcast(answers);
            applyAnswers(cell, tracer);
        }
    }

    private void seed(int start, int goal, Tracer tracer) {
        lists.reset(start, goal);
        fingerprint = 0;
        if (rank == Communicator.ROOT) {
            tracer.report(EventKind.ADD, rank, start, 0, Tracer.NO_CELL);
            tracer.commit();
        }
    }

    private int pick(int goal, Tracer tracer) {
        Threads.checkNotCancelled();
        tracer.beginMove(rank);
        int cell = lists.pick();
        boolean last = cell == goal || cell == Tracer.NO_CELL;
        tracer.report(
                last ? EventKind.FINISH : EventKind.EXPAND,
                rank,
                cell,
                cell == Tracer.NO_CELL ? Tracer.INFINITY : lists.costOf(cell));
        tracer.endMove(rank);
        return cell;
    }

    /** Returns the answer as a message: the neighbour's cost above the operation's code. */
    private long closeAndProbe(int cell, Tracer tracer) {
        tracer.beginMove(rank);
        long cost = lists.close(cell);
        int direction = directionOf(rank, cell);
        Operation operation;
        if (Direction.isIn(grid.moves(cell), direction)) {
            int neighbour = cell + grid.offset(direction);
            cost += (long) grid.stepUnits(direction) * grid.terrain().weight(neighbour);
            operation = lists.probe(neighbour, cost);
        } else {
            operation = obstacle(cell, direction);
        }
        tracer.report(EventKind.PROBE, rank, cell, cost, operation.code());
        tracer.endMove(rank);
        return cost << Operation.CODE_BITS | operation.code();
    }

    private Operation obstacle(int cell, int direction) {
        Terrain terrain = grid.terrain();
        int x = terrain.x(cell) + Direction.dx(direction);
        int y = terrain.y(cell) + Direction.dy(direction);
        if (!terrain.contains(x, y)) {
            return Operation.OFF_MAP;
        }
        return terrain.isFloor(x, y) ? Operation.CORNER : Operation.WALL;
    }

    /** Every worker applies the answers in worker order, so all copies stay equal. */
    private void applyAnswers(int cell, Tracer tracer) {
        tracer.beginMove(rank);
        // The picture shows one copy of the lists: worker 0's.
        Tracer shown = rank == Communicator.ROOT ? tracer : Tracer.OFF;
        tracer.report(EventKind.APPLY, rank, cell, 0);
        for (int worker = 0; worker < answers.length; worker++) {
            Operation operation = Operation.ofCode((int) answers[worker] & ((1 << Operation.CODE_BITS) - 1));
            if (operation.changesLists()) {
                int direction = directionOf(worker, cell);
                int neighbour = cell + grid.offset(direction);
                long cost = answers[worker] >> Operation.CODE_BITS;
                shown.report(
                        operation == Operation.ADD ? EventKind.ADD : EventKind.MODIFY, worker, neighbour, cost, cell);
                lists.apply(operation, neighbour, cost, direction, shown);
                fingerprint = BitMixer.mix64(fingerprint + neighbour) + lists.costOf(neighbour);
            }
        }
        tracer.report(EventKind.COPY, rank, cell, fingerprint & Tracer.INFINITY, lists.openCount());
        tracer.endMove(rank);
    }

    private Outcome stop(int start, int cell, int rounds, Tracer tracer) {
        if (rank != Communicator.ROOT) {
            reportMove(EventKind.STOP, cell, tracer);
        }
        if (cell == Tracer.NO_CELL) {
            return Outcome.noPath(rounds);
        }
        lists.close(cell);
        int[] path = lists.path(start, cell);
        return new Outcome(path, grid.costOf(path), rounds);
    }

    private void reportMove(EventKind move, int cell, Tracer tracer) {
        tracer.beginMove(rank);
        tracer.report(move, rank, cell, 0);
        tracer.endMove(rank);
    }

    private int directionOf(int worker, int cell) {
        return grid.rules().directionOf(worker, grid.terrain().y(cell));
    }
}
