package pathscope.app;

import java.util.List;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import pathscope.parallel.Threads;
import pathscope.run.Setup;
import pathscope.store.UserFolder;
import pathscope.ui.kit.FilePicker;
import pathscope.ui.model.Document;
import pathscope.ui.window.MainWindow;

/** Starts JavaFX and puts the window on the screen. */
final class Desktop {
    static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");

    private static final double WIDTH = 1440;
    private static final double HEIGHT = 900;

    private static boolean reporting;

    private Desktop() {}

    /** Throws {@link UnsupportedOperationException} if there is no display. */
    static void start(@Nullable String file, @Nullable Setup setup) {
        Platform.startup(() -> {
            try {
                open(show(UserFolder.ofPlatform()), file, setup);
            } catch (RuntimeException | Error problem) {
                // With no window to close, the toolkit would otherwise run on unseen.
                Platform.exit();
                throw problem;
            }
        });
    }

    static MainWindow show(UserFolder folder) {
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, folder, FilePicker.over(stage));
        window.show(WIDTH, HEIGHT);
        return window;
    }

    private static void open(MainWindow window, @Nullable String file, @Nullable Setup setup) {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, problem) -> Platform.runLater(() -> report(window, problem)));
        if (file != null) {
            window.open(file);
        } else if (setup != null) {
            window.session().open(Document.Source.named(setup.name()), setup.board(), List.of(setup.settings()));
        }
        if (IS_MAC) {
            // The Finder passes files as events, not arguments.
            Threads.start(
                    "finder",
                    () -> java.awt.Desktop.getDesktop()
                            .setOpenFileHandler(event -> Platform.runLater(
                                    () -> window.open(event.getFiles().get(0).getPath()))));
        }
    }

    /** One dialog at a time, however often the fault repeats. */
    private static void report(MainWindow window, Throwable problem) {
        if (!reporting) {
            reporting = true;
            window.dialogs().report(problem).showingProperty().addListener(closed -> reporting = false);
        }
    }
}
