// Your search. Pathscope calls search(problem) and watches what it asks. Keep it in this one file.
//
// Watch it:  File > Open program in the window; it runs again whenever you save.
// Check it:  pathscope-cli check MySearch.java --as astar

import java.util.*;

public class MySearch {
    /**
     * Returns the cells from problem.start() to problem.goal(), or null if there is no path.
     *
     * <p>Problem.java lists what you can ask. Each call of neighbors is one step on the screen, so call
     * it when you expand a cell.
     */
    public static List<Cell> search(Problem problem) {
        if (problem.start().equals(problem.goal())) {
            return List.of(problem.start());
        }

        // This expands the start and then gives up. Make it go on:
        //   1. Keep the cells that are waiting, with the cost of reaching each and where it came from.
        //   2. Take the most promising one. If it is the goal, follow the trail back and return it.
        //   3. Otherwise look at its neighbours, and repeat.
        for (Move move : problem.neighbors(problem.start())) {
            double toGo = problem.heuristic(move.cell());
            System.out.println(move.cell() + " costs " + move.cost() + " with about " + toGo + " to go");
        }
        return null;
    }
}
