package homework.one;

import java.util.*;

/** A public class { of another name than its file, as course systems leave them. */
public final class Solution {
    public static List<Cell> search(Problem problem) {
        Map<Cell, Double> g = new HashMap<>();
        Map<Cell, Cell> parent = new HashMap<>();
        Queue<Cell> open = new PriorityQueue<>(Comparator.comparing(cell -> g.get(cell) + problem.heuristic(cell)));
        g.put(problem.start(), 0.0);
        open.add(problem.start());
        while (!open.isEmpty()) {
            Cell cell = open.poll();
            System.out.print("at " + cell);
            if (cell.equals(problem.goal())) {
                List<Cell> path = new ArrayList<>();
                for (Cell at = cell; at != null; at = parent.get(at)) {
                    path.add(0, at);
                }
                return path;
            }
            for (Move move : problem.neighbors(cell)) {
                Double old = g.get(move.cell());
                if (old == null || g.get(cell) + move.cost() < old) {
                    open.remove(move.cell());
                    g.put(move.cell(), g.get(cell) + move.cost());
                    parent.put(move.cell(), cell);
                    open.add(move.cell());
                }
            }
        }
        return Collections.emptyList();
    }
}
