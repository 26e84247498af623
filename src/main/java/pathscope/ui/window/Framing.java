package pathscope.ui.window;

import java.util.function.Consumer;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Takes a stage to full screen and back. On Linux that, like any dialog, would leave it no longer maximised. */
final class Framing {
    private final Stage stage;
    private boolean wasMaximised;

    Framing(Stage stage, Consumer<Boolean> onFullScreen) {
        this.stage = stage;
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty().addListener((property, was, is) -> {
            onFullScreen.accept(is);
            if (!is && wasMaximised) {
                maximise();
            }
        });
        stage.focusedProperty().addListener((property, was, is) -> {
            if (is && !stage.isFullScreen() && !stage.isMaximized() && fillsAScreen()) {
                maximise();
            }
        });
    }

    void setFullScreen(boolean on) {
        if (on != stage.isFullScreen()) {
            wasMaximised = on ? stage.isMaximized() : wasMaximised;
            stage.setFullScreen(on);
        }
    }

    private void maximise() {
        stage.setMaximized(false);
        stage.setMaximized(true);
    }

    private boolean fillsAScreen() {
        return Screen.getScreensForRectangle(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()).stream()
                .map(Screen::getVisualBounds)
                .anyMatch(screen ->
                        stage.getScene().getWidth() == screen.getWidth() && stage.getHeight() >= screen.getHeight());
    }
}
