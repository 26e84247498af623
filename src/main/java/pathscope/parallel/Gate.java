package pathscope.parallel;

import pathscope.trace.Cast;
import pathscope.trace.Pacer;

/** Where a run's live threads wait between moves, and the controller's handle on them. It starts shut. */
public interface Gate extends Pacer {
    int ALL_STEPS = Integer.MAX_VALUE;

    static Gate of(Cast cast, Schedule schedule, long seed, Slowdown slowdown) {
        return cast.threads() == 1 ? new SoloGate() : new TeamGate(cast, new Scheduler(cast, schedule, seed, slowdown));
    }

    /** Lets the threads run until this many steps, counted from the start, are complete. */
    void allowSteps(int steps);

    /** How many steps were complete when the threads last came to rest between two. */
    int restedAfter();

    /** Lets these threads make one move each, in this order, whatever the schedule and the steps allowed. */
    void dictate(int... threads);

    void slow(Slowdown slowdown);
}
