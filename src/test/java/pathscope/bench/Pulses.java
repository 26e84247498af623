package pathscope.bench;

import com.carrotsearch.hppc.DoubleArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Measures from inside JavaFX's pulses. */
final class Pulses {
    private Pulses() {}

    static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Milliseconds from the command until the condition holds at the start of a frame, that is, after the last one was drawn. */
    static double timeUntil(Runnable command, BooleanSupplier condition) {
        CompletableFuture<Double> millis = new CompletableFuture<>();
        Platform.runLater(() -> {
            long began = System.nanoTime();
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    if (condition.getAsBoolean()) {
                        stop();
                        millis.complete((System.nanoTime() - began) / 1e6);
                    }
                }
            }.start();
            command.run();
        });
        return millis.join();
    }

    /**
     * Acts once a pulse, and gives the time from each new picture to the next. {@code shown} changes with the picture, so
     * a pulse that had nothing new to show makes its frame that much longer.
     */
    static double[] frameTimes(int frames, IntConsumer action, LongSupplier shown) {
        DoubleArrayList millis = new DoubleArrayList();
        long[] lastTimeAndPicture = {0, 0};
        timeUntil(() -> {}, () -> {
            long now = System.nanoTime();
            if (lastTimeAndPicture[0] == 0 || lastTimeAndPicture[1] != shown.getAsLong()) {
                if (lastTimeAndPicture[0] != 0) {
                    millis.add((now - lastTimeAndPicture[0]) / 1e6);
                }
                lastTimeAndPicture[0] = now;
                lastTimeAndPicture[1] = shown.getAsLong();
            }
            action.accept(millis.size());
            return millis.size() >= frames;
        });
        return millis.toArray();
    }
}
