package pathscope.run;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pathscope.parallel.Gate;
import pathscope.replay.Divergence;
import pathscope.trace.Trace;

/**
 * The controller: one clock, counted in steps, over one run or several side by side. Commands only set where to go;
 * {@link #advance} goes there as far as the threads have got, once a frame, and never waits for them.
 */
public final class Player {
    public static final double SLOWEST = 0.5;

    private final List<Track> tracks;
    private double stepsPerSecond;
    private boolean playing;
    private double stepsOwed;

    /** Goes one frame towards where the user asked to be, and says whether it is there. Null at rest. */
    private @Nullable BooleanSupplier errand;

    private int wantedStep;

    /** Where the errand leads if it was given in events; otherwise negative. */
    private int wantedEvent = -1;

    public Player(List<Run> runs, double stepsPerSecond) {
        this.tracks = runs.stream().map(Track::new).toList();
        this.stepsPerSecond = stepsPerSecond;
        this.errand =
                () -> tracks.stream().allMatch(track -> track.trace().size() > 0 || track.isAtEnd()) && showSeeds();
    }

    private boolean showSeeds() {
        tracks.forEach(track -> track.approach(track.trace().endOfStep(0), false));
        return true;
    }

    public List<Track> tracks() {
        return tracks;
    }

    /** The only track, or the first. Moving by events applies to this one. */
    public Track track() {
        return tracks.get(0);
    }

    public int step() {
        return tracks.stream().mapToInt(track -> track.playback().step()).max().orElseThrow();
    }

    public int recordedSteps() {
        return tracks.stream().mapToInt(track -> track.trace().steps()).max().orElseThrow();
    }

    public boolean isAtEnd() {
        return tracks.stream().allMatch(Track::isAtEnd);
    }

    /** Whether it is on its way somewhere, so that pausing would stop it. */
    public boolean isPlaying() {
        return playing || (errand != null && wantedStep == Gate.ALL_STEPS);
    }

    /** Whether another frame could show something new. */
    public boolean isBusy() {
        return playing || errand != null || tracks.stream().anyMatch(Track::awaitsResult);
    }

    /** Infinity means as fast as the search goes. */
    public void setSpeed(double newStepsPerSecond) {
        stepsPerSecond = newStepsPerSecond;
        if (playing) {
            pause();
            playing = true;
        }
    }

    public void play() {
        playing = true;
        stepsOwed = 1;
    }

    public void pause() {
        playing = false;
        stepsOwed = 0;
        if (errand != null) {
            goToStep(step());
        }
    }

    /** Key presses that come faster than frames all count. */
    public void stepBy(int steps) {
        boolean midStep = !track().playback().isBetweenSteps() || isMidMove();
        boolean queued = errand != null && !isPlaying();
        int from = queued ? wantedStep : step() - (midStep && steps > 0 ? 1 : 0);
        boolean allOver =
                tracks.stream().allMatch(track -> track.run().outcome().isPresent());
        goToStep(Math.max(0, Math.min(from, allOver ? recordedSteps() : from) + steps));
    }

    private boolean isMidMove() {
        Run run = track().run();
        return track().playback().step() > run.completeSteps();
    }

    public void goToStep(int step) {
        playing = false;
        headFor(step, false);
    }

    public void goToEnd() {
        goToStep(Gate.ALL_STEPS);
    }

    private void headFor(int step, boolean animated) {
        wantedStep = step;
        wantedEvent = -1;
        errand = () -> approachAll(step, animated);
        tracks.forEach(track -> track.run().allowSteps(step));
    }

    public void eventsBy(int events) {
        goToEvent((errand != null && wantedEvent >= 0
                        ? wantedEvent
                        : track().playback().position())
                + events);
    }

    /** Goes to a position, letting the search take one more step if that is needed to record it. */
    public void goToEvent(int position) {
        Track track = track();
        int wanted = Math.max(position, track.trace().endOfStep(0));
        playing = false;
        wantedStep = track.trace().stepAt(wanted);
        wantedEvent = wanted;
        errand = () -> {
            int complete = track.run().completeSteps();
            track.run().allowSteps(wanted > track.trace().size() ? complete + 1 : Math.min(wantedStep, complete));
            boolean over = track.run().isOver()
                    || track.run().outcome().isPresent()
                    || track.trace().isCutShort();
            int recorded = track.trace().size();
            return track.approach(Math.min(wanted, recorded), false) && (recorded >= wanted || over);
        };
    }

    /** Shows the end of the trace as soon as it is longer than this: for moves that have been dictated. */
    public void followPast(int position) {
        Track track = track();
        playing = false;
        wantedStep = step();
        wantedEvent = -1;
        errand = () -> {
            int recorded = track.trace().size();
            boolean there = track.approach(recorded, false) && recorded > position;
            boolean ending = track.playback().state().progress().isFinished() && !track.isAtEnd();
            return (there && !ending) || track.isAtEnd();
        };
    }

    /** Runs to the next step in which a track hits the breakpoint, or to the end. */
    public void runUntil(Track track, Breakpoint breakpoint) {
        Trace trace = track.trace();
        int from = track.playback().position();
        runUntil(
                step() - 1,
                (after, upTo) -> IntStream.range(
                                Math.max(from, trace.endOfStep(Math.max(after, 0))), trace.endOfStep(upTo))
                        .filter(event -> breakpoint.isHitBy(trace, event))
                        .map(event -> trace.stepAt(event + 1))
                        .findFirst());
    }

    /** Goes to the first step in which the tracks do not all take the same cell, or to the end. */
    public void runUntilTracksDiffer() {
        runUntil(
                0,
                (after, upTo) -> tracks.stream()
                        .skip(1)
                        .flatMapToInt(other -> {
                            int last = Math.min(
                                    upTo,
                                    Math.min(
                                            other.trace().steps(),
                                            track().trace().steps()));
                            return Divergence.inCellsTaken(track().trace(), other.trace(), after + 1, last).stream();
                        })
                        .min());
    }

    /** The finder looks for a step after the first number, up to the second. */
    private void runUntil(int startAfter, BiFunction<Integer, Integer, OptionalInt> finder) {
        int firstStep = step();
        int[] scanned = {startAfter};
        playing = false;
        wantedStep = Gate.ALL_STEPS;
        wantedEvent = -1;
        errand = () -> {
            // The threads get only a little ahead of the scan, so that they rest near the step that is shown.
            int goal = Math.max(firstStep, scanned[0]) + 1 + Math.max(0, scanned[0] - firstStep) / 2;
            if (!approachAll(goal, false)) {
                return false;
            }
            OptionalInt hit = finder.apply(scanned[0], goal);
            scanned[0] = goal;
            hit.ifPresent(step -> approachAll(step, false));
            return hit.isPresent() || isAtEnd();
        };
    }

    private boolean approachAll(int step, boolean animated) {
        boolean arrived = true;
        for (Track track : tracks) {
            arrived &= track.approachStep(step, animated);
        }
        return arrived;
    }

    /** Moves on by one frame that lasted this long. */
    public void advance(double seconds) {
        if (playing) {
            stepsOwed += Double.isInfinite(stepsPerSecond) ? Gate.ALL_STEPS : stepsPerSecond * seconds;
            int due = (int) stepsOwed;
            if (due > 0) {
                stepsOwed -= due;
                // The threads work one frame ahead of the picture, and no more if they cannot keep up.
                long from = errand == null ? step() : Math.min(wantedStep, (long) step() + due);
                headFor((int) Math.min(Gate.ALL_STEPS, from + due), true);
            }
        }
        if (errand != null && errand.getAsBoolean()) {
            errand = null;
        }
        playing &= !isAtEnd();
    }

    public void cancel() {
        tracks.forEach(track -> track.run().cancel());
    }
}
