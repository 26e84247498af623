package pathscope.ui.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pathscope.narration.Sentences;
import pathscope.render.Colours;
import pathscope.render.Palette;
import pathscope.render.Surface;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.trace.EventKind;
import pathscope.trace.Outline;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;
import pathscope.ui.kit.Ui;

/** Paints a stretch of a trace as lanes: blocks for work, thin lines for waiting on a message, and arrows for messages. */
record Lanes(Playback playback, Palette palette, int first, int span, double width, double height, double scale) {
    private static final double LABEL_WIDTH = 92;
    private static final double RIGHT_MARGIN = 20;
    private static final double HINT_HEIGHT = 18;
    private static final double NARROWEST_EVENT = 1.5;
    private static final double NARROWEST_WITH_ARROWS = 3;

    /** No message is older than this when it is read, unless its reader has been slowed to a crawl. */
    private static final int LOOK_BACK = 96;

    static double heightFor(int threads) {
        return (threads <= 2 ? 24 : threads <= 6 ? 15 : 12.5) * threads + HINT_HEIGHT + 4;
    }

    int eventAt(double x) {
        return first + (int) Math.floor((x - left()) / eventWidth());
    }

    private double left() {
        return LABEL_WIDTH * scale;
    }

    private double eventWidth() {
        return Math.max(1, width - left() - RIGHT_MARGIN) / span;
    }

    private double x(int event) {
        return left() + Math.max(0, Math.min(span, event - first)) * eventWidth();
    }

    private double laneHeight() {
        return (height - (HINT_HEIGHT + 2) * scale) / playback.outline().lanes().size();
    }

    private double y(int thread) {
        return (thread + 0.5) * laneHeight();
    }

    private int end() {
        return Math.min(first + span, playback.trace().size());
    }

    void paint(Surface surface) {
        Outline outline = playback.outline();
        for (int thread = 0; thread < outline.lanes().size(); thread++) {
            surface.box(
                    left(),
                    y(thread) - laneHeight() * 0.42,
                    span * eventWidth(),
                    laneHeight() * 0.84,
                    0,
                    Colours.blend(palette.background(), palette.ink(), 0.03));
            surface.text(
                    Sentences.lane(outline, thread),
                    18,
                    y(thread),
                    new Surface.Type(
                            palette.lane(thread),
                            Math.min(13 * scale, laneHeight() * 1.05),
                            true,
                            Surface.Anchor.START));
        }
        if (eventWidth() >= NARROWEST_EVENT) {
            paintMoves(surface);
        } else {
            paintDensity(surface);
        }
        paintMeeting(surface, playback.state().firstMeeting(), "T");
        paintMeeting(
                surface,
                playback.state().bestMeeting() == playback.state().firstMeeting()
                        ? SearchState.NONE
                        : playback.state().bestMeeting(),
                "M");
        surface.box(
                Math.rint(x(playback.position())) - 1,
                0,
                2,
                laneHeight() * outline.lanes().size(),
                0,
                palette.ink());
        Surface.Type hint =
                new Surface.Type(palette.quietInk(), scale > 1 ? 13 * scale : 11, false, Surface.Anchor.START);
        surface.text(
                Ui.text(outline.declares(EventKind.SEND) ? "timeline.workers" : "timeline.sides"),
                18,
                height - HINT_HEIGHT * scale * 0.6,
                hint);
    }

    private record Move(int thread, int from, int to) {}

    private void paintMoves(Surface surface) {
        Trace trace = playback.trace();
        int[] starts = IntStream.range(Math.max(0, first - LOOK_BACK), end())
                .filter(event -> trace.cue(event).beginsMove())
                .toArray();
        List<Move> moves = IntStream.range(0, starts.length)
                .mapToObj(
                        i -> new Move(trace.lane(starts[i]), starts[i], i + 1 < starts.length ? starts[i + 1] : end()))
                .toList();
        if (eventWidth() >= NARROWEST_WITH_ARROWS) {
            paintMessages(surface, moves);
        }
        for (Move move : moves) {
            if (move.to() > first) {
                int colour = palette.lane(move.thread());
                int shown =
                        move.from() < playback.position() ? colour : Colours.blend(colour, palette.background(), 0.7);
                surface.box(
                        Math.rint(blockLeft(move)),
                        Math.rint(y(move.thread()) - laneHeight() * 0.34),
                        Math.max(1, Math.rint(blockRight(move) - blockLeft(move))),
                        Math.rint(laneHeight() * 0.68),
                        0,
                        shown);
            }
        }
    }

    private double blockLeft(Move move) {
        return x(move.from()) + inset();
    }

    private double blockRight(Move move) {
        return x(move.to()) - inset();
    }

    private double inset() {
        return eventWidth() * 0.4;
    }

    private void paintMessages(Surface surface, List<Move> moves) {
        Trace trace = playback.trace();
        List<double[]> arrows = new ArrayList<>();
        @Nullable
        Move[][] lastSent =
                new Move[trace.outline().lanes().size()][trace.outline().lanes().size()];
        @Nullable Move[] latest = new Move[playback.outline().lanes().size()];
        for (Move move : moves) {
            List<@Nullable Move> senders = new ArrayList<>();
            for (int event = move.from(); event < move.to(); event++) {
                for (int peer = 0; peer < latest.length; peer++) {
                    boolean concerned = trace.other(event) == peer || trace.other(event) == Tracer.EVERYONE;
                    if (concerned && trace.kind(event) == EventKind.SEND) {
                        lastSent[move.thread()][peer] = move;
                    } else if (concerned && trace.kind(event) == EventKind.RECEIVE) {
                        senders.add(lastSent[peer][move.thread()]);
                    }
                }
            }
            for (Move sender : senders) {
                if (sender != null && sender.thread() != move.thread() && sender.to() > first) {
                    paintWait(surface, latest[move.thread()], sender);
                    arrows.addAll(arrow(blockRight(sender), y(sender.thread()), blockLeft(move), y(move.thread())));
                }
            }
            latest[move.thread()] = move;
        }
        // One at a time: a long path with many parts is slow to fill in software.
        Surface.Pen pen = new Surface.Pen(Colours.blend(palette.quietInk(), palette.background(), 0.35), 1);
        arrows.forEach(arrow -> surface.lines(List.of(arrow), pen));
    }

    private void paintWait(Surface surface, @Nullable Move previous, Move sender) {
        if (previous != null && previous.to() < sender.to()) {
            int colour = Colours.blend(palette.lane(previous.thread()), palette.background(), 0.65);
            surface.box(
                    blockRight(previous),
                    Math.rint(y(previous.thread())) - 1,
                    Math.max(0, x(sender.to()) - blockRight(previous)),
                    2,
                    0,
                    colour);
        }
    }

    private static List<double[]> arrow(double fromX, double fromY, double toX, double toY) {
        double angle = Math.atan2(toY - fromY, toX - fromX);
        return List.of(new double[] {
            fromX,
            fromY,
            toX,
            toY,
            toX - 4 * Math.cos(angle - 0.5),
            toY - 4 * Math.sin(angle - 0.5),
            toX,
            toY,
            toX - 4 * Math.cos(angle + 0.5),
            toY - 4 * Math.sin(angle + 0.5)
        });
    }

    /** Too many moves to draw: each stripe shows each thread's share of a sample of them. */
    private void paintDensity(Surface surface) {
        Trace trace = playback.trace();
        int stripe = 4;
        for (double x = left(); eventAt(x) < end(); x += stripe) {
            int[] moves = new int[playback.outline().lanes().size()];
            for (int event = eventAt(x); event < Math.min(end(), eventAt(x) + LOOK_BACK); event++) {
                moves[trace.lane(event)] += trace.cue(event).beginsMove() ? 1 : 0;
            }
            double most = Math.max(1, Arrays.stream(moves).max().orElseThrow());
            for (int thread = 0; thread < moves.length; thread++) {
                double strength = moves[thread] / most * (eventAt(x) < playback.position() ? 1 : 0.3);
                surface.box(
                        x,
                        Math.rint(y(thread) - laneHeight() * 0.34),
                        stripe,
                        Math.rint(laneHeight() * 0.68),
                        0,
                        Colours.blend(palette.background(), palette.lane(thread), strength));
            }
        }
    }

    private void paintMeeting(Surface surface, int event, String letter) {
        if (event >= first && event < end()) {
            surface.circle(x(event), laneHeight(), 8 * scale, palette.path());
            surface.text(
                    letter,
                    x(event),
                    laneHeight(),
                    new Surface.Type(Colours.inkOn(palette.path()), 11 * scale, true, Surface.Anchor.MIDDLE));
        }
    }
}
