package pathscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import pathscope.algorithm.Pitfall;
import pathscope.algorithm.Settings;
import pathscope.catalogue.Catalogue;
import pathscope.edit.Resizing;
import pathscope.grid.Tiling;
import pathscope.player.Track;
import pathscope.run.Setup;
import pathscope.schedule.Schedule;
import pathscope.testing.Boards;
import pathscope.testing.LiveThreads;
import pathscope.testing.Oracle;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** Seeded random use during live runs. Raise the count with {@code -Dpathscope.actions=20000} for a soak. */
class StressTest extends WindowFixture {
    private static final int ACTIONS = Integer.getInteger("pathscope.actions", 1000);
    private static final KeyCode[] KEYS = Stream.of(
                    "SPACE SPACE LEFT RIGHT RIGHT END HOME CLOSE_BRACKET OPEN_BRACKET T M O C W E H I B L R S G P V A N F EQUALS MINUS COMMA PERIOD ENTER ESCAPE DIGIT0 DIGIT1 DIGIT4 PAGE_DOWN"
                            .split(" "))
            .map(KeyCode::valueOf)
            .toArray(KeyCode[]::new);

    private final SplittableRandom random = new SplittableRandom(Long.getLong("pathscope.seed", 1));

    @Test
    void survivesRandomUse() {
        for (int action = 1; action <= ACTIONS; action++) {
            read(() -> {
                act(window.session());
                return true;
            });
            if (random.nextBoolean()) {
                awaitPulse();
            }
            if (action % 50 == 0) {
                checkResults();
            }
        }
    }

    private void awaitPulse() {
        CompletableFuture<Boolean> pulsed = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                pulsed.complete(true);
            }
        }.start());
        pulsed.join();
    }

    private void act(Session session) {
        switch (random.nextInt(20)) {
            case 0 -> session.open(Document.Source.named("random"), Boards.random(random, 30), random.nextBoolean());
            case 1, 2 ->
                session.comparison.set(Settings.of(
                                random.nextBoolean()
                                        ? Catalogue.defaultFor(
                                                session.document.board().rules())
                                        : Boards.pick(random, Catalogue.ALGORITHMS))
                        .with(Boards.pick(random, Schedule.values()), random.nextLong())
                        .with(
                                random.nextInt(3) == 0
                                        ? Set.of(Boards.pick(random, Catalogue.pitfalls()))
                                        : Set.<Pitfall>of()));
            case 3 ->
                session.editing.edit(
                        random.nextBoolean()
                                ? Resizing.resize(
                                        session.document.board(), random.nextInt(1, 30), random.nextInt(1, 30))
                                : session.document
                                        .board()
                                        .with(session.document
                                                .board()
                                                .rules()
                                                .with(Boards.pick(random, Tiling.values()))));
            case 4 -> session.runs.goToStep(random.nextInt(200));
            case 5 ->
                pressKey(
                        Boards.pick(random, new KeyCode[] {KeyCode.Z, KeyCode.Z, KeyCode.Y, KeyCode.K}),
                        false,
                        true,
                        false);
            case 6, 7 ->
                pressKey(
                        Boards.pick(random, new KeyCode[] {KeyCode.LEFT, KeyCode.RIGHT}),
                        random.nextBoolean(),
                        false,
                        random.nextBoolean());
            case 8, 9, 10 -> useMouse(Boards.pick(random, new String[] {"#map-0", "#map-0", "#timeline"}));
            default -> pressKey(Boards.pick(random, KEYS), false, false, false);
        }
    }

    private void pressKey(KeyCode key, boolean shift, boolean shortcut, boolean alt) {
        Event.fireEvent(stage.getScene(), new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, shortcut, alt, false));
    }

    private void useMouse(String query) {
        Node target = stage.getScene().lookup(query);
        for (EventType<MouseEvent> type : List.of(
                        MouseEvent.MOUSE_MOVED,
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_RELEASED)
                .subList(0, target.isVisible() ? random.nextInt(1, 5) : 0)) {
            Event.fireEvent(
                    target,
                    new MouseEvent(
                            type,
                            random.nextInt(950),
                            random.nextInt(80, 560),
                            0,
                            0,
                            MouseButton.PRIMARY,
                            1,
                            false,
                            false,
                            false,
                            false,
                            true,
                            false,
                            false,
                            false,
                            false,
                            false,
                            null));
        }
    }

    private void checkResults() {
        assertThat(read(() -> Window.getWindows().stream()
                        .filter(Stage.class::isInstance)
                        .toList()))
                .as("a dialog would block every later action")
                .containsExactly(stage);
        interact(() -> window.session().runs.goToEnd());
        LiveThreads.until(() -> read(() -> window.session().runs.isAtEnd()));
        for (Track track : read(() -> window.session().runs.tracks())) {
            assertThat(track.run().failure()).isEmpty();
            Setup setup = track.run().setup();
            assertThat(setup.board()).isEqualTo(board());
            if (setup.settings().promisesShortest(setup.board())) {
                new Oracle(setup.board()).assertShortest(track.run().outcome().orElseThrow());
            }
        }
    }
}
