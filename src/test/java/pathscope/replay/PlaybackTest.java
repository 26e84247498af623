package pathscope.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pathscope.mapfile.Example;
import pathscope.parallel.Schedule;
import pathscope.run.Algorithm;
import pathscope.run.Recording;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.testing.Boards;
import pathscope.trace.Trace;

class PlaybackTest {
    private static List<Object> contents(Playback playback) {
        SearchState state = playback.state();
        List<Object> contents = new ArrayList<>(List.of(
                state.position(),
                state.expansions(),
                state.openCount(),
                state.peakOpenCount(),
                state.top(0),
                state.bestMeeting(),
                state.progress().ready(),
                state.progress().messages()));
        IntStream.range(0, state.looks.length).forEach(cell -> contents.add(state.look(cell)));
        IntStream.range(0, playback.cast().threads())
                .forEach(thread -> contents.add(
                        List.of(state.lastEvent(thread), state.currentProbe(thread), state.lastCopy(thread))));
        return contents;
    }

    private static Stream<Recording> recordings(Algorithm algorithm) {
        return Boards.random(1, 40, 14).stream()
                .filter(board -> algorithm.refusal(board).isEmpty())
                .map(board -> new Setup("", board, Settings.of(algorithm).with(Schedule.RANDOM, 3)).record());
    }

    @ParameterizedTest
    @EnumSource
    void seekingEqualsReplayingFromTheStart(Algorithm algorithm) {
        SplittableRandom random = new SplittableRandom(2);
        recordings(algorithm).forEach(recording -> {
            Trace trace = recording.trace();
            Playback seeker = new Playback(
                    recording.setup().board(),
                    recording.setup().settings().ranking(),
                    trace,
                    new Keyframes(trace.cast(), 5, 4));
            for (int i = 0; i < 25; i++) {
                seeker.advanceTo(random.nextInt(seeker.position(), trace.size() + 1));
                int position = random.nextInt(trace.size() + 1);
                seeker.seek(position);
                Playback fresh = recording.newPlayback();
                fresh.seek(position);
                assertThat(contents(seeker)).isEqualTo(contents(fresh));
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void theOpenListShownIsTheOneThatTheSearchTakesFrom(Algorithm algorithm) {
        recordings(algorithm).forEach(recording -> {
            Playback playback = recording.newPlayback();
            for (int step = 0; step < recording.outcome().expansions(); step++) {
                int next = recording.trace().endOfStep(step);
                int side = recording.trace().side(next);
                playback.seek(next);
                List<Entry> open = OpenList.first(playback, side, Integer.MAX_VALUE);
                assertThat(open).hasSize(playback.state().openCount(side));
                assertThat(open.get(0).cell()).isEqualTo(playback.cellOf(next));
            }
        });
    }

    @Test
    void narratesTheHexDemo() {
        Playback playback = Boards.setup(Boards.example(Example.HEX_DEMO), Algorithm.PARALLEL_ASTAR)
                .record()
                .newPlayback();
        playback.seek(playback.trace().endOfStep(2));
        assertThat(Narration.of(playback))
                .isEqualTo(new Narration(
                        "(6, 4) is next: f = 1 + 3 = 4.",
                        "It ties with (7, 3) and was queued later. It adds 2 and improves 0."));
        assertThat(Copies.agree(playback)).isTrue();
        assertThat(playback.state().progress().messages()).isEqualTo(30);
        playback.seek(playback.position() - 2);
        assertThat(Copies.agree(playback)).isFalse();
        assertThat(Words.status(playback, 1)).isEqualTo("waits for a cell from 0");
    }
}
