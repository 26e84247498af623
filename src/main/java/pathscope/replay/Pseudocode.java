package pathscope.replay;

import java.util.List;
import pathscope.grid.Ranking;
import pathscope.trace.EventKind;
import pathscope.trace.Tracer;

/** A run's loop in a few lines, and the line that each thread is on. */
public final class Pseudocode {
    public static final int NO_LINE = -1;

    private Pseudocode() {}

    public static List<String> lines(Playback playback) {
        Ranking ranking = playback.ranking();
        String order = Words.MESSAGES.get(
                ranking.oldestFirst() ? "code.oldest" : "code.lowest",
                !ranking.usesEstimate() ? "g" : ranking.usesCost() ? "f" : "h");
        String listing = switch (playback.cast().protocol()) {
            case SOLO -> ranking.oldestFirst() ? "code.unordered" : "code.solo";
            case TWO_SIDES -> "code.sides";
            case WORKERS -> "code.workers";
        };
        return Words.MESSAGES.get(listing, order).lines().toList();
    }

    public static int lineOf(Playback playback, int thread) {
        int event = playback.state().lastEvent(thread);
        if (event == SearchState.NONE || playback.step() == 0) {
            return NO_LINE;
        }
        EventKind kind = playback.trace().kind(event);
        boolean ranDry = kind == EventKind.FINISH && playback.trace().value(event) >= Tracer.INFINITY;
        return switch (playback.cast().protocol()) {
            case SOLO -> ranDry ? 0 : kind == EventKind.FINISH ? 2 : kind == EventKind.EXPAND ? 3 : 6;
            case TWO_SIDES ->
                switch (kind) {
                    case EXPAND -> 1;
                    case ADD, MODIFY, CLOBBER -> 4;
                    case MEET -> 5;
                    case TOP -> event == playback.position() - 1 ? 6 : 0;
                    default -> 0;
                };
            case WORKERS ->
                switch (kind) {
                    case EXPAND -> 1;
                    case PROBE -> 3;
                    case GATHER -> 4;
                    case APPLY -> 5;
                    default -> ranDry ? 0 : 2;
                };
        };
    }
}
