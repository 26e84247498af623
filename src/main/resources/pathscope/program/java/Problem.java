// What Pathscope gives to search(problem). This copy is for your editor; Pathscope uses its own.

import java.util.List;

/** One map. */
interface Problem {
    Cell start();

    Cell goal();

    int width();

    int height();

    /** The moves out of a cell. Each call is one step of the search. */
    List<Move> neighbors(Cell cell);

    /** An estimate of the cost from a cell to the goal, never too high. */
    double heuristic(Cell cell);
}

/** A column and a row, from 0 at the top left. */
record Cell(int x, int y) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}

/** A neighbour, and the cost of moving to it. */
record Move(Cell cell, double cost) {}
