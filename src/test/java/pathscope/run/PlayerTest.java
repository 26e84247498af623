package pathscope.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pathscope.grid.Board;
import pathscope.grid.Rules;
import pathscope.mapfile.Example;
import pathscope.parallel.Gate;
import pathscope.parallel.Schedule;
import pathscope.replay.Playback;
import pathscope.testing.Boards;
import pathscope.testing.LiveThreads;
import pathscope.trace.Cast;
import pathscope.trace.Trace;

class PlayerTest {
    private final List<Player> players = new ArrayList<>();

    @AfterEach
    void leavesNoThread() {
        players.forEach(Player::cancel);
        LiveThreads.awaitNone();
    }

    private Player start(Run run) {
        Player player = new Player(List.of(run), 10);
        players.add(player);
        return settled(player);
    }

    private Player start(Example example, Algorithm algorithm) {
        return start(new Run(Boards.setup(Boards.example(example), algorithm), new Workshop()));
    }

    private static Player settled(Player player) {
        LiveThreads.until(() -> {
            player.advance(0.016);
            return !player.isBusy();
        });
        return player;
    }

    @ParameterizedTest
    @EnumSource(names = {"PARALLEL_ASTAR", "BIDIRECTIONAL_DIJKSTRA", "ASTAR"})
    void aPausedRunIsParkedThreadsThatHaveNotRunAhead(Algorithm algorithm) {
        Player player = start(Example.HEX_DEMO, algorithm);
        player.stepBy(1);
        player.stepBy(1);
        assertThat(settled(player).step()).isEqualTo(2);
        LiveThreads.until(
                () -> LiveThreads.all().stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
        assertThat(LiveThreads.all()).hasSize(algorithm.cast(Rules.HEX).threads());
        assertThat(player.recordedSteps()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"TURNS", "RANDOM"})
    void pausingAndRewindingDoNotChangeTheRun(Schedule schedule) {
        Setup setup = new Setup(
                "",
                Boards.example(Example.HEX_DEMO),
                Settings.of(Algorithm.PARALLEL_ASTAR).with(schedule, 5));
        Player player = start(new Run(setup, new Workshop()));
        for (int by : new int[] {2, -1, 3, -4, 1}) {
            player.stepBy(by);
            settled(player);
        }
        assertThat(player.step()).isEqualTo(1);
        player.play();
        assertThat(settled(player).track().verdict().orElseThrow().shortest()).isTrue();
        assertThat(Boards.events(player.track().trace()))
                .isEqualTo(Boards.events(setup.record().trace()));
    }

    @Test
    void stepsThroughEveryEventBothWays() {
        Player player = start(Example.HEX_DEMO, Algorithm.PARALLEL_ASTAR);
        Playback playback = player.track().playback();
        for (int position = playback.position() + 1; !player.isAtEnd(); position++) {
            player.goToEvent(position);
            assertThat(settled(player).track().playback().position()).isEqualTo(position);
        }
        player.goToEvent(7);
        assertThat(settled(player).track().playback().position()).isEqualTo(7);
    }

    @Test
    void runsUntilTheSidesFirstTouch() {
        Player player = start(Example.MAP_TXT, Algorithm.BIDIRECTIONAL_DIJKSTRA);
        player.runUntil(player.track(), Breakpoint.routeImproves(0));
        Playback playback = settled(player).track().playback();
        assertThat(playback.trace().stepAt(playback.state().firstMeeting())).isEqualTo(player.step());
    }

    @Test
    void dictatedMovesBranchTheRun() {
        Setup setup = Boards.setup(Boards.example(Example.MAP_TXT), Algorithm.BIDIRECTIONAL_DIJKSTRA);
        Run run = new Run(setup, new Workshop(), 1, 1, 1, 0);
        start(run);
        LiveThreads.until(() -> run.trace().steps() == 4);
        assertThat(run.trace().moversBefore(run.trace().size())).containsExactly(1, 1, 1, 0);
        Recording whole = run.toRecording();
        assertThat(whole.trace().moversBefore(whole.trace().endOfStep(5))).containsExactly(1, 1, 1, 0, 1);
        assertThat(whole.outcome().cost()).isEqualTo(886);
    }

    @Test
    void aFullTraceIsCutShortAndTheSearchStillFinishes() {
        Setup setup = Boards.setup(Boards.example(Example.MAP_TXT), Algorithm.DIJKSTRA);
        Player player = start(
                new Run(setup, new Trace(Cast.SOLO, setup.board().terrain().size(), 100), null, new Workshop()));
        player.goToStep(200);
        assertThat(settled(player).track().outcome().orElseThrow().cost()).isEqualTo(886);
        assertThat(player.track().trace().isCutShort()).isTrue();
        assertThat(player.step()).isLessThan(100);
    }

    @Test
    void cancellingAtAnyMomentEndsEveryThread() {
        Workshop workshop = new Workshop();
        Board board = Boards.example(Example.MAP_TXT);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 200; i++) {
            Run run = new Run(Boards.setup(board, Boards.pick(random, Algorithm.values())), workshop);
            run.allowSteps(Gate.ALL_STEPS);
            int steps = random.nextInt(4);
            LiveThreads.until(() -> run.trace().steps() >= steps);
            run.cancel();
            assertThat(run.failure()).isEmpty();
        }
        Player last = start(new Run(Boards.setup(board, Algorithm.PARALLEL_ASTAR), workshop));
        last.goToEnd();
        assertThat(settled(last).track().outcome().orElseThrow().cost()).isEqualTo(886);
    }
}
