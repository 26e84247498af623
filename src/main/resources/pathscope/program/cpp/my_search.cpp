// Your search. Pathscope calls search(problem) and watches what it asks. It needs no main.
//
// Watch it:  File > Open program in the window; it runs again whenever you save.
// Check it:  pathscope-cli check my_search.cpp --as astar

#include <iostream>
#include <vector>

#include "pathscope.h"

// Returns the cells from problem.start() to problem.goal(), or none if there is no path.
//
// pathscope.h lists what you can ask. Each call of neighbors is one step on the screen, so call it
// when you expand a cell.
std::vector<Cell> search(const Problem& problem) {
    if (problem.start() == problem.goal()) {
        return {problem.start()};
    }

    // This expands the start and then gives up. Make it go on:
    //   1. Keep the cells that are waiting, with the cost of reaching each and where it came from.
    //   2. Take the most promising one. If it is the goal, follow the trail back and return it.
    //   3. Otherwise look at its neighbours, and repeat.
    for (Move move : problem.neighbors(problem.start())) {
        std::cout << move.cell << " costs " << move.cost << " with about " << problem.heuristic(move.cell)
                  << " to go\n";
    }
    return {};
}
