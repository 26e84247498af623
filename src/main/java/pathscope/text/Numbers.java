package pathscope.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as text, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** For reading: at most two decimals, and ∞ for infinity. */
    public static String brief(double number) {
        return Double.isFinite(number) ? rounded(number, 2) : "∞";
    }

    /** For other programs. */
    public static String precise(double number) {
        return rounded(number, 8);
    }

    private static String rounded(double number, int decimals) {
        if (number == Math.rint(number)) {
            return Long.toString((long) number);
        }
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
