package pathscope.ui.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Cell;
import pathscope.lesson.Lesson;
import pathscope.lesson.Prediction;
import pathscope.replay.Playback;
import pathscope.run.Run;

/** The two ways of leading a class through a run: a lesson's stops, and guessing the next cell. */
public final class Guide {
    private final Session session;
    private @Nullable Lesson lesson;
    private int stop;
    private boolean predicting;
    private @Nullable Prediction lastGuess;
    private int rightGuesses;
    private int guesses;

    Guide(Session session) {
        this.session = session;
    }

    public Optional<Lesson> lesson() {
        return Optional.ofNullable(lesson);
    }

    public int stop() {
        return stop;
    }

    public void begin(Lesson chosen) {
        predicting = false;
        lesson = chosen;
        goToStop(0);
    }

    public boolean hasStop(int index) {
        return lesson != null && index >= 0 && index < lesson.stops().size();
    }

    public void goToStop(int index) {
        Lesson current = requireNonNull(lesson);
        Lesson.Stop next = current.stops().get(index);
        stop = index;
        session.open(
                Document.Source.named(current.title().inCurrentLanguage()),
                next.setup().board(),
                List.of(next.setup().settings()));
        session.desk().overlays.set(next.overlays());
        session.control(player -> player.goToStep(next.step()));
    }

    /** Closes the lesson, and leaves the map as it is. */
    public void leave() {
        lesson = null;
        session.changed();
    }

    List<Cell> marked() {
        return lesson == null ? List.of() : lesson.stops().get(stop).marked();
    }

    public boolean isPredicting() {
        return predicting && !session.isComparing();
    }

    public void setPredicting(boolean on) {
        predicting = on;
        lastGuess = null;
        rightGuesses = 0;
        guesses = 0;
        session.desk().tool.set(Tool.INSPECT);
        if (on && session.player().isAtEnd()) {
            session.reset();
        }
        // A guess is about a whole step.
        session.control(player -> player.goToStep(player.step()));
    }

    /** The side whose next cell is to be guessed, once the search has secretly taken it. */
    public OptionalInt sideToGuess() {
        Playback playback = session.track().playback();
        return Prediction.nextTaking(playback).stream()
                .map(playback.trace()::side)
                .findFirst();
    }

    public void guess(Cell cell) {
        if (sideToGuess().isPresent() && !session.player().isBusy()) {
            lastGuess = Prediction.judge(session.track().playback(), cell);
            guesses++;
            rightGuesses += lastGuess.right() ? 1 : 0;
            session.control(player -> player.stepBy(1));
        }
    }

    public Optional<Prediction> lastGuess() {
        return Optional.ofNullable(lastGuess);
    }

    public int rightGuesses() {
        return rightGuesses;
    }

    public int guesses() {
        return guesses;
    }

    void advance() {
        if (isBusy() && !session.player().isBusy()) {
            session.track().run().allowSteps(session.player().step() + 1);
        }
    }

    boolean isBusy() {
        Run run = session.track().run();
        return isPredicting()
                && run.completeSteps() <= session.player().step()
                && run.outcome().isEmpty()
                && !run.isOver();
    }
}
