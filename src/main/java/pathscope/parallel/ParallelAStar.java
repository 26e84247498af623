package pathscope.parallel;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pathscope.grid.Grid;
import pathscope.search.Solver;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** Runs one {@link AStarWorker} per direction, each on a thread of its own. */
public final class ParallelAStar implements Solver {
    private final Grid grid;
    private final List<WorkerLists> copies;
    private final Crew crew;

    public ParallelAStar(Grid grid, Supplier<WorkerLists> lists) {
        this.grid = grid;
        this.copies =
                Stream.generate(lists).limit(grid.rules().neighbourCount()).toList();
        this.crew = new Crew("worker", copies.size());
    }

    @Override
    public Outcome solve(int start, int goal, Tracer tracer) {
        List<Communicator> group = ThreadCommunicator.group(copies.size());
        Outcome[] outcomes = new Outcome[copies.size()];
        crew.run(rank ->
                outcomes[rank] = new AStarWorker(grid, copies.get(rank), group.get(rank)).search(start, goal, tracer));
        return outcomes[Communicator.ROOT];
    }

    @Override
    public void close() {
        crew.close();
    }
}
