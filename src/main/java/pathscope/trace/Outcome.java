package pathscope.trace;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a search found.
 *
 * @param path cell indexes from start to goal; empty if there is no route, or if a pitfall made it untraceable
 * @param cost as users see it; infinite if there is no route
 * @param meetings where two sides joined: one, or under the first-meeting pitfall each side's own
 */
@SuppressWarnings("ArrayRecordComponent") // A path can have millions of cells.
public record Outcome(int[] path, double cost, int expansions, List<Meeting> meetings) {
    /** A meeting cell, the side that reported it, and the cost of the route's two halves. */
    public record Meeting(int side, int cell, double forwardCost, double backwardCost) {
        public double cost() {
            return forwardCost + backwardCost;
        }
    }

    public Outcome(int[] path, double cost, int expansions) {
        this(path, cost, expansions, List.of());
    }

    public static Outcome noPath(int expansions) {
        return new Outcome(new int[0], Double.POSITIVE_INFINITY, expansions);
    }

    public boolean found() {
        return Double.isFinite(cost);
    }

    public boolean isUntraceable() {
        return found() && path.length == 0;
    }

    /** The meeting whose cost is the outcome's. */
    public Optional<Meeting> meeting() {
        return meetings.stream().max(Comparator.comparingDouble(Meeting::cost));
    }
}
