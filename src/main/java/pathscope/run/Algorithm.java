package pathscope.run;

import java.util.Optional;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Heuristic;
import pathscope.grid.Ranking;
import pathscope.grid.Rules;
import pathscope.parallel.BidirectionalDijkstra;
import pathscope.parallel.ParallelAStar;
import pathscope.search.BestFirstSearch;
import pathscope.search.BreadthFirstSearch;
import pathscope.search.DijkstraSearch;
import pathscope.search.JumpPointSearch;
import pathscope.search.Solver;
import pathscope.text.Named;
import pathscope.trace.Cast;

/** The catalogue. An entry says how to build the search, how it ranks cells, and what it can promise. */
public enum Algorithm implements Named {
    PARALLEL_ASTAR(Knobs.HEURISTIC_AND_WEIGHT) {
        @Override
        Solver build(Grid grid, Settings settings) {
            return new ParallelAStar(grid, () -> settings.workerLists(grid));
        }

        @Override
        public Cast cast(Rules rules) {
            return Cast.workers(rules.neighbourCount());
        }
    },
    BIDIRECTIONAL_DIJKSTRA(Knobs.NONE) {
        @Override
        Solver build(Grid grid, Settings settings) {
            return BidirectionalDijkstra.onTwoThreads(grid, settings.pitfalls());
        }

        @Override
        public Cast cast(Rules rules) {
            return Cast.TWO_SIDES;
        }
    },
    ASTAR(Knobs.HEURISTIC_AND_WEIGHT),
    DIJKSTRA(Knobs.NONE) {
        @Override
        Solver build(Grid grid, Settings settings) {
            return new DijkstraSearch(grid);
        }
    },
    BFS(Knobs.NONE) {
        @Override
        Solver build(Grid grid, Settings settings) {
            return new BreadthFirstSearch(grid);
        }

        @Override
        Ranking ranking(Heuristic heuristic, double weight) {
            return Ranking.BY_ARRIVAL;
        }

        @Override
        boolean promisesShortest(Board board, Ranking ranking) {
            return !board.terrain().isWeighted() && !board.rules().hasDiagonals();
        }
    },
    GREEDY(Knobs.HEURISTIC) {
        @Override
        Ranking ranking(Heuristic heuristic, double weight) {
            return Ranking.byEstimate(heuristic);
        }
    },
    JPS(Knobs.NONE) {
        @Override
        Solver build(Grid grid, Settings settings) {
            return new JumpPointSearch(grid);
        }

        @Override
        Ranking ranking(Heuristic heuristic, double weight) {
            return JumpPointSearch.RANKING;
        }

        @Override
        public Optional<String> refusal(Board board) {
            if (board.rules().isHex()) {
                return Optional.of(Names.MESSAGES.get("refusal.hex"));
            }
            return board.terrain().isWeighted() ? Optional.of(Names.MESSAGES.get("refusal.weights")) : Optional.empty();
        }
    };

    private enum Knobs {
        NONE,
        HEURISTIC,
        HEURISTIC_AND_WEIGHT
    }

    private final Knobs knobs;

    Algorithm(Knobs knobs) {
        this.knobs = knobs;
    }

    public static Algorithm defaultFor(Rules rules) {
        return rules.isHex() ? PARALLEL_ASTAR : BIDIRECTIONAL_DIJKSTRA;
    }

    public boolean takesHeuristic() {
        return knobs != Knobs.NONE;
    }

    public boolean takesWeight() {
        return knobs == Knobs.HEURISTIC_AND_WEIGHT;
    }

    public Cast cast(Rules rules) {
        return Cast.SOLO;
    }

    /** Why it cannot run on this board, if it cannot. */
    public Optional<String> refusal(Board board) {
        return Optional.empty();
    }

    Solver build(Grid grid, Settings settings) {
        return new BestFirstSearch(grid, settings.ranking());
    }

    Ranking ranking(Heuristic heuristic, double weight) {
        return takesHeuristic() ? Ranking.byTotal(heuristic, weight) : Ranking.BY_COST;
    }

    boolean promisesShortest(Board board, Ranking ranking) {
        return ranking.findsShortest(board.rules());
    }
}
