package pathscope.ui.model;

import pathscope.text.Named;

/** What pressing on the map does. */
public enum Tool implements Named {
    INSPECT,
    WALL,
    ERASE,
    WEIGHT
}
