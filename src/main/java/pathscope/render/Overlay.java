package pathscope.render;

import java.util.Set;
import pathscope.text.Named;

/** What can be drawn on the map besides the cells' states. */
public enum Overlay implements Named {
    VALUES,
    ARROWS,
    TREE,
    HEAT,
    RULERS;

    public static Set<Overlay> defaults() {
        return Set.of(VALUES);
    }
}
