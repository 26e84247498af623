package pathscope.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pathscope.trace.Cast;

/** Copies of the state at regular positions, to seek from. When they fill their budget, every other one goes. */
final class Keyframes {
    private static final long MAX_BYTES = 96L << 20;

    private final List<SearchState> frames = new ArrayList<>();
    private final int maxFrames;
    private int interval;

    Keyframes(Cast cast, int cellCount) {
        this(cast, Math.max(1 << 15, cellCount / 8), (int) Math.max(
                2, Math.min(256, Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 6) / cellCount)));
    }

    Keyframes(Cast cast, int interval, int maxFrames) {
        this.interval = interval;
        this.maxFrames = maxFrames;
        frames.add(new SearchState(cast, 0));
    }

    /** The position at which the next copy is due. */
    int due() {
        return (int) Math.min(Integer.MAX_VALUE, (long) frames.size() * interval);
    }

    void keep(SearchState state) {
        frames.add(new SearchState(state, new byte[state.looks.length]));
        if (frames.size() > maxFrames) {
            List<SearchState> kept = IntStream.range(0, frames.size())
                    .filter(i -> i % 2 == 0)
                    .mapToObj(frames::get)
                    .toList();
            frames.clear();
            frames.addAll(kept);
            interval *= 2;
        }
    }

    SearchState atOrBefore(int position) {
        return frames.get(Math.min(position / interval, frames.size() - 1));
    }
}
