package pathscope.search;

import com.carrotsearch.hppc.IntArrayDeque;
import pathscope.grid.Grid;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/** Finds the route with the fewest steps, which is the cheapest only if all steps cost the same. */
public final class BreadthFirstSearch extends SequentialSearch {
    private final Labels labels;
    private final IntArrayDeque queue = new IntArrayDeque();

    public BreadthFirstSearch(Grid grid) {
        super(grid);
        this.labels = new Labels(grid.terrain());
    }

    @Override
    void reset(int start, int goal) {
        labels.clear();
        labels.open(start, 0, 0);
        while (!queue.isEmpty()) {
            queue.removeLast(); // clear() would sweep the whole buffer.
        }
        queue.addLast(start);
    }

    @Override
    int expandNext(int goal, Tracer tracer) {
        if (queue.isEmpty() || queue.getFirst() == goal) {
            return 0;
        }
        expand(queue.removeFirst(), tracer);
        return 1;
    }

    private void expand(int cell, Tracer tracer) {
        long costHere = labels.cost(cell);
        tracer.report(EventKind.EXPAND, THREAD, cell, costHere);
        for (int fresh = grid.moves(cell) & labels.unseenAround(cell); fresh != 0; fresh &= fresh - 1) {
            int direction = Integer.numberOfTrailingZeros(fresh);
            int neighbour = cell + grid.offset(direction);
            long cost =
                    costHere + (long) grid.stepUnits(direction) * grid.terrain().weight(neighbour);
            labels.open(neighbour, cost, direction);
            queue.addLast(neighbour);
            tracer.report(EventKind.ADD, THREAD, neighbour, cost, cell);
        }
    }

    @Override
    Labels labels() {
        return labels;
    }
}
