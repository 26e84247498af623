package pathscope.search;

import pathscope.grid.Grid;
import pathscope.trace.Cast;
import pathscope.trace.Tracer;

/** Dijkstra's algorithm (1959): one {@link Wavefront} from the start. The time is linear in the cells reached. */
public final class DijkstraSearch extends SequentialSearch {
    private final Wavefront wavefront;

    public DijkstraSearch(Grid grid) {
        super(grid);
        this.wavefront = new Wavefront(grid, Cast.FORWARD);
    }

    @Override
    void reset(int start, int goal) {
        wavefront.reset(start);
    }

    @Override
    int expandNext(int goal, Tracer tracer) {
        return wavefront.expand(Wavefront.BATCH, goal, tracer);
    }

    @Override
    Labels labels() {
        return wavefront.labels();
    }
}
