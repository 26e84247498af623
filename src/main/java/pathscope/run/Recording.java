package pathscope.run;

import pathscope.replay.Playback;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;

/** A finished run. */
public record Recording(Setup setup, Trace trace, Outcome outcome) {
    public Playback newPlayback() {
        return setup.newPlayback(trace);
    }
}
