package pathscope.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import pathscope.parallel.Threads;
import pathscope.run.Setup;
import pathscope.store.UserFolder;
import pathscope.ui.kit.PlatformPicker;
import pathscope.ui.window.Launch;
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
        CompletableFuture<Launch> launch = CompletableFuture.supplyAsync(
                () -> Launch.prepare(UserFolder.ofPlatform()), task -> Threads.start("launch", task));
        Platform.startup(() -> {});
        try {
            show(file == null && setup == null ? launch.join() : launch.join().awaitingOtherMap())
                    .thenAcceptAsync(window -> open(window, file, setup), Platform::runLater)
                    .join();
        } catch (CompletionException problem) {
            // With no window to close, the toolkit would otherwise run on unseen.
            Platform.exit();
            throw problem;
        }
    }

    static CompletableFuture<MainWindow> show(Launch launch) {
        return CompletableFuture.supplyAsync(Stage::new, Platform::runLater)
                .thenComposeAsync(
                        stage -> launch.show(stage, new PlatformPicker(stage), WIDTH, HEIGHT), Platform::runLater);
    }

    private static void open(MainWindow window, @Nullable String file, @Nullable Setup setup) {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, problem) -> Platform.runLater(() -> report(window, problem)));
        if (file != null) {
            window.open(file);
        } else if (setup != null) {
            window.session().open(setup);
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
