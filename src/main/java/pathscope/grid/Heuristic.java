package pathscope.grid;

import java.util.List;
import pathscope.text.Named;

/** Ways to estimate the cost that remains. {@link Estimator} does the arithmetic. */
public enum Heuristic implements Named {
    /** The cost on an empty grid: hex steps, octile distance, or Manhattan distance without diagonals. */
    EXACT,
    MANHATTAN,
    EUCLIDEAN,
    CHEBYSHEV,
    ZERO,
    /** The {@code weak-heuristic} pitfall: hex steps, forgetting half of the rows. */
    WEAK;

    /** The ones that users choose between. */
    public static List<Heuristic> choices() {
        return List.of(EXACT, MANHATTAN, EUCLIDEAN, CHEBYSHEV, ZERO);
    }

    /** Whether it never overestimates. Each of the choices is then also consistent. */
    public boolean isAdmissible(Rules rules) {
        return this != MANHATTAN || rules.neighbourCount() == 4;
    }
}
