package pathscope.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;
import pathscope.replay.Entry;
import pathscope.replay.Playback;
import pathscope.replay.Words;
import pathscope.run.Breakpoint;
import pathscope.text.Messages;
import pathscope.trace.CellHistory;
import pathscope.trace.EventKind;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** What is known about one cell at the moment shown. */
public final class CellStory {
    private static final Messages MESSAGES = new Messages("ui");

    private CellStory() {}

    public static List<String> of(Playback playback, Cell cell) {
        Terrain terrain = playback.board().terrain();
        int index = terrain.index(cell);
        int weight = terrain.weight(index);
        List<String> lines = new ArrayList<>();
        lines.add(
                weight == Terrain.WALL
                        ? MESSAGES.get("cell.wall", cell)
                        : weight == Terrain.FLOOR ? cell.toString() : MESSAGES.get("cell.weight", cell, weight));
        for (int side = 0; side < playback.cast().sides(); side++) {
            playback.entryOf(side, index).ifPresent(entry -> describe(playback, entry, lines));
        }
        if (lines.size() == 1 && weight != Terrain.WALL) {
            lines.add(MESSAGES.get("cell.unseen"));
        }
        return lines;
    }

    private static void describe(Playback playback, Entry entry, List<String> lines) {
        Trace trace = playback.trace();
        int side = trace.side(entry.event());
        int cell = trace.cell(entry.event());
        String numbers = "g = " + playback.costText(entry.cost());
        if (playback.ranking().usesEstimate()) {
            numbers += "   h = " + playback.costText(entry.estimate()) + "   f = " + playback.keyText(entry);
        }
        lines.add(playback.cast().hasTwoSides() ? Words.thread(playback.cast(), side) + ": " + numbers : numbers);
        int parent = trace.detail(entry.event());
        if (parent != Tracer.NO_CELL) {
            lines.add(MESSAGES.get(
                    "cell.reached",
                    playback.board().terrain().cell(parent),
                    Words.thread(playback.cast(), trace.thread(entry.event())),
                    trace.stepAt(entry.event() + 1)));
        }
        int latest = trace.history().latestBefore(playback.position(), side, cell);
        lines.add(
                trace.kind(latest) == EventKind.EXPAND
                        ? MESSAGES.get("cell.closed", trace.stepAt(latest + 1))
                        : MESSAGES.get(trace.kind(latest).labels() ? "cell.open" : "cell.lost"));
    }

    /** Goes to the step at which the cell is first opened or closed, running on if that is still to come. */
    public static void goTo(RunController runs, Cell cell, boolean closing) {
        Trace trace = runs.track().trace();
        int index = runs.setup().board().terrain().index(cell);
        Breakpoint wanted = closing ? Breakpoint.closed(index) : Breakpoint.opened(index);
        OptionalInt recorded = IntStream.range(0, trace.cast().sides())
                .flatMap(side -> IntStream.iterate(
                        trace.history().first(side, index),
                        event -> event != CellHistory.NONE && event < trace.size(),
                        trace.history()::next))
                .filter(event -> wanted.isHitBy(trace, event))
                .min();
        recorded.ifPresentOrElse(event -> runs.goToStep(trace.stepAt(event + 1)), () -> runs.runUntil(wanted));
    }
}
