package pathscope.parallel;

import pathscope.grid.Rules;
import pathscope.text.Named;
import pathscope.trace.Cast;

/** Mistakes that real programs make, as teaching switches. */
public enum Pitfall implements Named {
    WEAK_HEURISTIC,
    OLDEST_FIRST,
    OVERWRITE_COST,
    STALE_POSITION,
    STOP_ON_DISCOVERY,
    FIRST_MEETING,
    SHARED_PARENTS;

    /** The positional list takes time in proportion to its length for every probe. */
    public static final int MAX_CELLS = 256 * 256;

    /** Whether a search with these threads, on this grid, can make the mistake. */
    public boolean appliesTo(Cast cast, Rules rules) {
        return switch (this) {
            case WEAK_HEURISTIC -> cast.hasWorkers() && rules.isHex();
            case OLDEST_FIRST, OVERWRITE_COST, STALE_POSITION, STOP_ON_DISCOVERY -> cast.hasWorkers();
            case FIRST_MEETING, SHARED_PARENTS -> cast.hasTwoSides();
        };
    }
}
