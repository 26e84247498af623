package pathscope.run;

import pathscope.trace.EventKind;
import pathscope.trace.Trace;

/** Something to run until. */
public interface Breakpoint {
    boolean isHitBy(Trace trace, int event);

    static Breakpoint opened(int cell) {
        return (trace, event) -> trace.cell(event) == cell && trace.kind(event) == EventKind.ADD;
    }

    static Breakpoint closed(int cell) {
        return (trace, event) -> trace.cell(event) == cell && trace.kind(event) == EventKind.EXPAND;
    }

    /** The sides meet more cheaply than before; for a one-way search, the goal gets a cheaper label. */
    static Breakpoint routeImproves(int goal) {
        return (trace, event) -> trace.cast().hasTwoSides()
                ? trace.kind(event) == EventKind.MEET
                : trace.cell(event) == goal && trace.kind(event).labels();
    }
}
