package pathscope.algorithm;

import pathscope.grid.Rules;
import pathscope.text.Messages;

/**
 * A mistake that real programs make, as a teaching switch. Its algorithm's bundle has {@code pitfall.ID} and
 * {@code pitfall.ID.mistake}.
 */
public record Pitfall(String id, Messages words, boolean hexOnly) {
    /** The plain lists on which pitfalls run take time in proportion to their length for every probe. */
    public static final int MAX_CELLS = 256 * 256;

    public Pitfall(String id, Messages words) {
        this(id, words, false);
    }

    public boolean appliesTo(Rules rules) {
        return !hexOnly || rules.isHex();
    }

    public String name() {
        return words.get("pitfall." + id);
    }

    public String mistake() {
        return words.get("pitfall." + id + ".mistake");
    }
}
