package pathscope.algorithm.hda;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pathscope.algorithm.Pitfall;
import pathscope.grid.Grid;
import pathscope.message.Mailbox;
import pathscope.search.TeamSolver;
import pathscope.trace.Outcome;
import pathscope.trace.Tracer;

/** Runs every {@link Worker} in this process, each on a thread of its own. */
final class WorkersOnThreads extends TeamSolver {
    private final Grid grid;
    private final Tiles tiles;
    private final Set<Pitfall> pitfalls;
    private final IntFunction<List<Mailbox>> mailboxes;
    private final List<OwnedCells> cells;
    private List<Worker> workers = List.of();
    private Worker.@Nullable Query query;

    WorkersOnThreads(Grid grid, Tiles tiles, Set<Pitfall> pitfalls, IntFunction<List<Mailbox>> mailboxes) {
        super("owner", tiles.workers());
        this.grid = grid;
        this.tiles = tiles;
        this.pitfalls = pitfalls;
        this.mailboxes = mailboxes;
        this.cells = IntStream.range(0, tiles.workers())
                .mapToObj(rank -> new OwnedCells(grid, tiles, rank))
                .toList();
    }

    @Override
    protected List<Worker> seed(int start, int goal, Tracer trace) {
        Worker.Query next = new Worker.Query(grid, tiles, start, goal, pitfalls.contains(DistributedAStar.FIRST_GOAL));
        IdleFlags flags = new IdleFlags(tiles.workers(), tiles.ownerOf(start));
        Function<Courier, Termination> termination = pitfalls.contains(DistributedAStar.IDLE_FLAGS)
                ? courier -> flags.forWorker(courier.rank())
                : CountingToken::new;
        cells.forEach(own -> own.startAt(start, goal, trace));
        query = next;
        workers = mailboxes.apply(tiles.workers()).stream()
                .map(mailbox -> new Worker(next, cells.get(mailbox.rank()), mailbox, termination, trace))
                .toList();
        return workers;
    }

    @Override
    protected Outcome outcome() {
        return Tally.outcome(
                requireNonNull(query),
                workers.stream().map(Worker::tally).toList(),
                cell -> cells.get(tiles.ownerOf(cell)).parentOf(cell));
    }

    @Override
    protected int expansions() {
        return workers.stream().mapToInt(worker -> worker.tally().expansions()).sum();
    }
}
