package pathscope.search;

/** A cell's h, in its search's units. */
public interface CellEstimate {
    long of(int cell);
}
