package pathscope.replay;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pathscope.grid.Direction;
import pathscope.grid.Ranking;
import pathscope.grid.Rules;
import pathscope.text.Messages;
import pathscope.text.Numbers;
import pathscope.trace.Cast;
import pathscope.trace.Operation;
import pathscope.trace.Progress;

/** Names for the threads, directions and operations of a run. */
public final class Words {
    static final Messages MESSAGES = new Messages("replay");

    private Words() {}

    public static String thread(Cast cast, int thread) {
        return switch (cast.protocol()) {
            case SOLO -> MESSAGES.get("thread.solo");
            case TWO_SIDES -> MESSAGES.get(thread == Cast.FORWARD ? "thread.forward" : "thread.backward");
            case WORKERS -> MESSAGES.get("thread.worker", thread);
        };
    }

    /** The compass direction in which a worker looks from a row. On hex, north and south lean with the row. */
    public static String direction(Rules rules, int worker, int row) {
        int direction = rules.directionOf(worker, row);
        if (rules.isHex() && Direction.dx(direction) == 0) {
            direction = Direction.of(row % 2 == 0 ? 1 : -1, Direction.dy(direction));
        }
        return MESSAGES.get("direction." + direction);
    }

    public static String operation(Operation operation) {
        return MESSAGES.get("operation." + operation.id());
    }

    /** What a thread would do next, or what it is waiting for. */
    public static String status(Playback playback, int thread) {
        Progress progress = playback.state().progress();
        if (progress.hasStopped(thread)) {
            return MESSAGES.get("status.stopped");
        }
        int awaited = progress.waitsFor(thread);
        String move = progress.nextMove(thread).name().toLowerCase(Locale.ROOT);
        if (awaited == 0) {
            return MESSAGES.get("status.ready." + move);
        }
        String who = IntStream.range(0, playback.cast().threads())
                .filter(other -> (awaited >> other & 1) != 0)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        return MESSAGES.get("status.waits." + move, who);
    }

    /** An entry's key with the arithmetic behind it, such as {@code f = 1 + 3 = 4}. */
    public static String key(Playback playback, Entry entry) {
        Ranking ranking = playback.ranking();
        String cost = playback.costText(entry.cost());
        String estimate = playback.costText(entry.estimate());
        if (!ranking.usesEstimate() || !ranking.usesCost()) {
            return ranking.usesCost() ? "g = " + cost : "h = " + estimate;
        }
        double weight = (double) ranking.estimateFactor() / ranking.costFactor();
        return "f = " + cost + " + " + (weight == 1 ? "" : Numbers.brief(weight) + " × ") + estimate + " = "
                + playback.keyText(entry);
    }
}
