package pathscope.ui.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import pathscope.replay.SearchState;
import pathscope.schedule.Schedule;
import pathscope.trace.Trace;

/** Lets the class pick which thread moves next. */
public record ManualSchedule(RunController runs) {
    /** Whether the class may pick this thread to move next. */
    public boolean canMove(int thread) {
        SearchState state = runs.track().playback().state();
        return runs.settings().schedule() == Schedule.MANUAL
                && !runs.isComparing()
                && runs.setup().threads() > 1
                && thread < runs.setup().threads()
                && !state.isFinished()
                && state.lanes().isReady(thread);
    }

    /** Lets one thread make the next move. Anywhere but at the end of the trace, the run branches. */
    public void move(int thread) {
        if (runs.isMoving()) {
            // The choice must be about a moment that the class has seen.
            runs.pause();
            return;
        }
        Trace trace = runs.track().trace();
        int position = trace.endOfMove(runs.track().playback().position());
        if (position == trace.size() && !runs.track().run().isOver()) {
            runs.track().run().dictate(thread);
        } else {
            int[] movers = IntStream.concat(Arrays.stream(trace.moversBefore(position)), IntStream.of(thread))
                    .toArray();
            runs.branch(movers);
        }
        runs.followPast(position);
    }
}
