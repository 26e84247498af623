package pathscope.ui.window;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import pathscope.mapfile.Example;
import pathscope.mapfile.ParsedMap;
import pathscope.render.Palette;
import pathscope.store.UserFolder;
import pathscope.store.UserSettings;
import pathscope.text.Language;
import pathscope.ui.kit.FilePicker;
import pathscope.ui.kit.Ui;

/** Gets a window onto the screen: first the bare map, then everything else. */
public record Launch(UserFolder folder, UserSettings settings, ParsedMap firstMap, boolean hasOtherMap) {
    private static final double MIN_WIDTH = 1024;
    private static final double MIN_HEIGHT = 600;

    /** The window system needs a few frames to size a new window and show its picture. */
    private static final Duration FIRST_PICTURE = Duration.millis(70);

    /** Needs no toolkit, so it can be done while that starts. */
    public static Launch prepare(UserFolder folder) {
        UserSettings settings = new UserSettings(folder);
        Language.use(settings.languageInForce());
        return new Launch(folder, settings, Example.MAP_TXT.read(), false);
    }

    /** For when another map is about to be opened, so that the bundled one does not show first. */
    public Launch awaitingOtherMap() {
        return new Launch(folder, settings, firstMap, true);
    }

    /** At this size, or maximised on a screen that has no room for it. */
    public CompletableFuture<MainWindow> show(Stage stage, FilePicker picker, double wantedWidth, double wantedHeight) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(wantedWidth, screen.getWidth());
        double height = Math.min(wantedHeight, screen.getHeight());
        Palette palette = settings.theme().palette();
        Scene scene = new Scene(
                hasOtherMap ? new Pane() : new FirstPicture(firstMap.board(), palette),
                width,
                height,
                Ui.colour(palette.background()));
        stage.setScene(scene);
        stage.setTitle("Pathscope");
        stage.show();
        // OpenJFX 21.0.1 on Linux forgets a size that was set before the window was shown.
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(width < wantedWidth || height < wantedHeight);
        stage.setMinWidth(Math.min(width, MIN_WIDTH));
        stage.setMinHeight(Math.min(height, MIN_HEIGHT));

        List<KeyEvent> earlyKeys = new ArrayList<>();
        scene.setOnKeyPressed(earlyKeys::add);
        CompletableFuture<MainWindow> window = new CompletableFuture<>();
        PauseTransition pause = new PauseTransition(FIRST_PICTURE);
        pause.setOnFinished(event -> window.completeAsync(
                () -> {
                    MainWindow made = new MainWindow(stage, this, picker);
                    scene.setOnKeyPressed(null);
                    earlyKeys.forEach(key -> Event.fireEvent(scene, key));
                    return made;
                },
                Platform::runLater));
        pause.play();
        return window;
    }
}
