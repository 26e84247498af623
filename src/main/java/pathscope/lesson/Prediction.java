package pathscope.lesson;

import java.util.OptionalInt;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;
import pathscope.replay.Entry;
import pathscope.replay.Look;
import pathscope.replay.Playback;
import pathscope.replay.Words;
import pathscope.text.Messages;
import pathscope.trace.EventKind;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** The judgement on a student's guess at the next cell. */
public record Prediction(boolean right, String explanation) {
    private static final Messages MESSAGES = LessonFile.MESSAGES;

    /** The event with which the next step takes a cell, if that step is recorded and does take one. */
    public static OptionalInt nextTaking(Playback playback) {
        Trace trace = playback.trace();
        if (playback.step() >= trace.steps() || !playback.isBetweenSteps()) {
            return OptionalInt.empty();
        }
        int event = playback.position();
        boolean takesGoal = !playback.cast().hasTwoSides() && trace.value(event) < Tracer.INFINITY;
        return trace.kind(event) == EventKind.EXPAND || takesGoal ? OptionalInt.of(event) : OptionalInt.empty();
    }

    /** Any cell tied for the lowest key is right. {@link #nextTaking} must be present. */
    public static Prediction judge(Playback playback, Cell guess) {
        int event = nextTaking(playback).orElseThrow();
        int side = playback.trace().side(event);
        Entry taken = playback.entryOf(event);
        String takenKey = Words.key(playback, taken);
        if (guess.equals(taken.cell())) {
            return new Prediction(true, MESSAGES.get("predict.right", guess, takenKey));
        }
        Terrain terrain = playback.board().terrain();
        int state =
                terrain.isFloor(guess) ? Look.state(playback.state().look(terrain.index(guess)), side) : Look.UNSEEN;
        if (state != Look.OPEN) {
            String reason = !terrain.isFloor(guess) ? "wall" : state == Look.CLOSED ? "closed" : "unseen";
            return new Prediction(
                    false,
                    MESSAGES.get("predict." + reason, guess) + " "
                            + MESSAGES.get("predict.answer", taken.cell(), takenKey));
        }
        Entry guessed = playback.entryOf(side, terrain.index(guess)).orElseThrow();
        if (playback.ranking().oldestFirst()) {
            return new Prediction(false, MESSAGES.get("predict.younger", guess, taken.cell()));
        }
        boolean right = guessed.key() <= taken.key();
        return new Prediction(
                right,
                MESSAGES.get(
                        right ? "predict.tied" : "predict.higher",
                        guess,
                        Words.key(playback, guessed),
                        taken.cell(),
                        takenKey));
    }
}
