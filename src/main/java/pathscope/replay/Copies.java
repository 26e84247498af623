package pathscope.replay;

import java.util.List;
import java.util.stream.IntStream;
import pathscope.trace.EventKind;
import pathscope.trace.Trace;

/** Each worker's own copy of the lists, from the fingerprints that the workers recorded. */
public final class Copies {
    /** {@code position} is one at which the shown lists, worker 0's, had applied as many rounds as this copy has. */
    public record Copy(int rounds, int openCount, long fingerprint, int position) {}

    private Copies() {}

    public static Copy of(Playback playback, int worker) {
        Trace trace = playback.trace();
        int event = playback.state().lastCopy(worker);
        if (event == SearchState.NONE) {
            return new Copy(0, 1, 0, trace.endOfStep(0));
        }
        boolean applying = playback.state().lastEvent(worker) > event
                && trace.kind(playback.state().lastEvent(worker)) == EventKind.APPLY;
        int rounds = playback.state().progress().roundsApplied(worker) - (applying ? 1 : 0);
        return new Copy(rounds, trace.detail(event), trace.value(event), trace.endOfStep(rounds));
    }

    /** Whether all copies are the same now. They differ while a round's operations are still being applied. */
    public static boolean agree(Playback playback) {
        return IntStream.range(0, playback.cast().threads())
                        .mapToObj(worker -> of(playback, worker))
                        .map(copy -> List.of(copy.fingerprint(), (long) copy.openCount()))
                        .distinct()
                        .count()
                == 1;
    }
}
