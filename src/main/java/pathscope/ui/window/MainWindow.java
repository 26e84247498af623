package pathscope.ui.window;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.controlsfx.control.Notifications;
import org.jspecify.annotations.Nullable;
import pathscope.mapfile.Example;
import pathscope.mapfile.Reading;
import pathscope.run.Run;
import pathscope.run.Track;
import pathscope.store.Recovery;
import pathscope.store.UserFolder;
import pathscope.store.UserSettings;
import pathscope.text.Language;
import pathscope.ui.files.Saving;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.FilePicker;
import pathscope.ui.kit.FrameClock;
import pathscope.ui.kit.Jobs;
import pathscope.ui.kit.Shell;
import pathscope.ui.kit.Themes;
import pathscope.ui.map.Camera;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** The window: owns the session and the frame clock, and fills the stage. */
public final class MainWindow {
    private static final double MIN_WIDTH = 1024;
    private static final double MIN_HEIGHT = 600;

    private final Stage stage;
    private final UserFolder folder;
    private final Recovery recovery;
    private final FrameClock clock = new FrameClock();
    private final Camera camera = new Camera(clock::request);
    private final Session session;
    private final Shell shell;
    private final Scene scene;

    private final Set<Run> reportedFailures = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable Workspace workspace;
    private Document.Source fittedFor;
    private boolean wasMaximised;

    public MainWindow(Stage stage, UserFolder folder, FilePicker picker) {
        this.stage = stage;
        this.folder = folder;
        UserSettings settings = new UserSettings(folder);
        Language.use(settings.languageInForce());
        Reading first = Example.MAP_TXT.read();
        Dialogs dialogs = new Dialogs(stage);
        recovery = new Recovery(folder);
        fittedFor = new Document.Source(first.name(), null, first);
        session = new Session(fittedFor, first.board(), settings.theme(), recovery, clock::request);
        shell = new Shell(session, dialogs, new Jobs(dialogs::report, clock::request), picker, settings, this::notice);
        scene = new Scene(new Pane());
    }

    public static Image icon() {
        return new Image(requireNonNull(MainWindow.class.getResource("/pathscope/icon.png"))
                .toExternalForm());
    }

    /** At this size, or maximised on a screen that has no room for it. */
    public void show(double wantedWidth, double wantedHeight) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(wantedWidth, screen.getWidth());
        double height = Math.min(wantedHeight, screen.getHeight());
        Themes.apply(session.desk().theme.get());
        Themes.dress(scene);
        buildWorkspace();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> workspace().keyboard.handle(event));
        scene.setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        scene.setOnDragDropped(event -> {
            workspace().files.openFrom(event.getDragboard());
            event.setDropCompleted(true);
        });
        stage.setScene(scene);
        stage.getIcons().setAll(icon());
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty().addListener((property, was, is) -> onFullScreen(is));
        stage.renderScaleXProperty().addListener(scale -> clock.request());
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestQuit();
        });
        stage.setWidth(width);
        stage.setHeight(height);
        stage.show();
        // OpenJFX 21.0.1 on Linux forgets a size that was set before the window was shown.
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(width < wantedWidth || height < wantedHeight);
        stage.setMinWidth(Math.min(width, MIN_WIDTH));
        stage.setMinHeight(Math.min(height, MIN_HEIGHT));
        clock.onFrame(this::frame);
        clock.request();
        workspace().files.opening.offerRecovery(recovery);
    }

    private void onFullScreen(boolean on) {
        session.desk().presenting.set(on);
        // On Linux a maximised window comes back from full screen at its smaller size.
        if (!on && wasMaximised) {
            stage.setMaximized(false);
            stage.setMaximized(true);
        }
    }

    private void notice(String message) {
        Notifications.create()
                .owner(stage)
                .text(message)
                .position(Pos.TOP_CENTER)
                .hideAfter(Duration.seconds(3))
                .hideCloseButton()
                .show();
    }

    private Workspace workspace() {
        return requireNonNull(workspace);
    }

    private void buildWorkspace() {
        if (workspace != null) {
            workspace.close();
        }
        workspace = new Workspace(shell, scene, camera, this::requestQuit, this::buildWorkspace);
        scene.setRoot(workspace.root());
        workspace.refresh();
        workspace.focusMap();
        clock.request();
    }

    private boolean frame(double seconds) {
        // Read first: whatever ends after this is shown by the next frame, and whatever ended before, by this one.
        boolean wasBusy = session.isBusy();
        if (session.advance(seconds)) {
            Document document = session.document();
            if (!document.source().name().equals(fittedFor.name())) {
                fittedFor = document.source();
                camera.fit();
            }
            stage.setTitle(document.source().name() + (document.hasUnsavedEdits() ? " •" : "") + " — Pathscope");
            if (stage.isFullScreen() != session.desk().presenting.get()) {
                wasMaximised = stage.isFullScreen() ? wasMaximised : stage.isMaximized();
                stage.setFullScreen(session.desk().presenting.get());
            }
            workspace().refresh();
        }
        for (Track track : session.player().tracks()) {
            // Not from within the frame, where no dialog may open.
            track.run()
                    .failure()
                    .filter(problem -> reportedFailures.add(track.run()))
                    .ifPresent(
                            problem -> Platform.runLater(() -> shell.dialogs().report(problem)));
        }
        return wasBusy || session.isBusy();
    }

    public Session session() {
        return session;
    }

    public Camera camera() {
        return camera;
    }

    public Dialogs dialogs() {
        return shell.dialogs();
    }

    /** Whether nothing is being worked out, and all that has happened is on the screen. */
    public boolean isIdle() {
        return !clock.isRunning() && shell.jobs().latest().isEmpty();
    }

    /** A path, or an example's name. */
    public void open(String argument) {
        workspace().files.opening.open(argument);
    }

    private void requestQuit() {
        new Saving(shell).beforeDiscarding(this::close);
    }

    /** Closes without asking. */
    public void close() {
        clock.onFrame(seconds -> false);
        shell.jobs().cancelAll();
        session.close();
        recovery.discard();
        folder.flush();
        stage.hide();
    }
}
