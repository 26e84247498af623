package pathscope.replay;

import pathscope.grid.Cell;

/** A cell on an open list, with the event that put it there and its g, h and key in the grid's units. */
public record Entry(int event, Cell cell, long cost, int estimate, long key) {}
