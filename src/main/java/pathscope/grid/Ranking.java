package pathscope.grid;

import java.math.BigInteger;

/**
 * How a search orders its open cells: by the key {@code costFactor·g + estimateFactor·h}, the most recently queued
 * first among equals; or else simply oldest first. Whole factors keep ties exact under a weight such as 1.5.
 */
public record Ranking(Heuristic heuristic, int costFactor, int estimateFactor, boolean oldestFirst) {
    public static final Ranking BY_COST = new Ranking(Heuristic.ZERO, 1, 0, false);
    public static final Ranking BY_ARRIVAL = BY_COST.withOldestFirst();

    private static final int HUNDREDTHS = 100;

    /** {@code f = g + weight·h}, with the weight taken to two decimals. */
    public static Ranking byTotal(Heuristic heuristic, double weight) {
        int hundredths = (int) Math.round(weight * HUNDREDTHS);
        if (hundredths == 0) {
            return byTotal(Heuristic.ZERO, 1);
        }
        int common = BigInteger.valueOf(hundredths)
                .gcd(BigInteger.valueOf(HUNDREDTHS))
                .intValue();
        return new Ranking(heuristic, HUNDREDTHS / common, hundredths / common, false);
    }

    public static Ranking byEstimate(Heuristic heuristic) {
        return new Ranking(heuristic, 0, 1, false);
    }

    public Ranking withOldestFirst() {
        return new Ranking(heuristic, costFactor, estimateFactor, true);
    }

    public boolean usesEstimate() {
        return estimateFactor != 0;
    }

    public boolean usesCost() {
        return costFactor != 0;
    }

    public long key(long cost, int estimate) {
        return costFactor * cost + (long) estimateFactor * estimate;
    }

    /**
     * How many low bits of a key the queue ignores. Octile costs ranked by cost alone are grouped: cells less than a
     * step apart in cost cannot improve each other, so their order does not matter (Dinitz, 1978).
     */
    public int groupBits(Rules rules) {
        return rules.isOctile() && !usesEstimate()
                ? Integer.numberOfTrailingZeros(Integer.highestOneBit(rules.straightUnits()))
                : 0;
    }

    /** A key in the grid's units. */
    public double toUnits(long key) {
        return (double) key / Math.max(costFactor, 1);
    }

    /** Whether the first route that this order finds to a cell is always a shortest one. */
    public boolean findsShortest(Rules rules) {
        return !oldestFirst && usesCost() && estimateFactor <= costFactor && heuristic.isAdmissible(rules);
    }
}
