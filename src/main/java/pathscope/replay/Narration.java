package pathscope.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.text.Messages;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Operation;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** What has just happened, in plain words and with the real numbers. */
public record Narration(String headline, String detail) {
    private static final Messages MESSAGES = Words.MESSAGES;

    /** Of the whole step if the playback is between two, else of the last event. */
    public static Narration of(Playback playback) {
        int step = playback.step();
        if (step == 0) {
            Board board = playback.board();
            String key = playback.cast().hasTwoSides() ? "begin.both" : "begin";
            return new Narration(MESSAGES.get(key, board.start(), board.goal()), MESSAGES.get("begin.hint"));
        }
        int opener = playback.trace().endOfStep(step - 1);
        boolean roundIsWhole =
                !playback.cast().hasWorkers() || playback.state().progress().nextMove(0) == EventKind.EXPAND;
        if (playback.trace().kind(opener) != EventKind.EXPAND) {
            return ofEnd(playback, opener);
        }
        if (playback.isBetweenSteps() && roundIsWhole) {
            return new Narration(ofEvent(playback, opener), explain(playback, opener));
        }
        return new Narration(
                ofEvent(playback, playback.position() - 1), MESSAGES.get("during", playback.cellOf(opener)));
    }

    private static Narration ofEnd(Playback playback, int event) {
        Trace trace = playback.trace();
        String cost = playback.costText(trace.value(event));
        if (trace.value(event) >= Tracer.INFINITY) {
            return new Narration(
                    MESSAGES.get("end.empty"),
                    trace.kind(event) == EventKind.FINISH ? MESSAGES.get("end.empty.why") : "");
        }
        if (!playback.cast().hasTwoSides()) {
            return new Narration(MESSAGES.get("end.goal", playback.cellOf(event), cost), MESSAGES.get("end.goal.why"));
        }
        SearchState state = playback.state();
        int lastOfOther = state.lastEvent(1 - trace.thread(event));
        if (trace.kind(event) == EventKind.REPORT
                || (lastOfOther >= 0 && trace.kind(lastOfOther) == EventKind.REPORT)) {
            String who = Words.thread(playback.cast(), trace.thread(event));
            return new Narration(
                    MESSAGES.get("end.report", who, playback.cellOf(event), cost), MESSAGES.get("end.report.why"));
        }
        return new Narration(
                MESSAGES.get(
                        "end.rule",
                        playback.costText(state.top(Cast.FORWARD)),
                        playback.costText(state.top(Cast.BACKWARD)),
                        cost),
                MESSAGES.get("end.rule.why", playback.cellOf(event)));
    }

    private static String ofEvent(Playback playback, int event) {
        Trace trace = playback.trace();
        String who = Words.thread(playback.cast(), trace.thread(event));
        Cell cell = playback.cellOf(event);
        String value = playback.costText(trace.value(event));
        return switch (trace.kind(event)) {
            case EXPAND ->
                playback.cast().hasTwoSides()
                        ? MESSAGES.get("event.close", who, cell, value)
                        : MESSAGES.get("event.next", cell, Words.key(playback, playback.entryOf(event)));
            case ADD -> MESSAGES.get("event.add", cell, Words.key(playback, playback.entryOf(event)));
            case MODIFY -> MESSAGES.get("event.modify", cell, Words.key(playback, playback.entryOf(event)));
            case PROBE ->
                MESSAGES.get(
                        "event.probe",
                        who,
                        playback.probedCell(event),
                        Words.operation(Operation.ofCode(trace.detail(event))));
            case GATHER -> MESSAGES.get("event.gather");
            case APPLY -> MESSAGES.get("event.apply", who);
            case COPY -> MESSAGES.get("event.copy", who, trace.detail(event));
            case MEET -> MESSAGES.get("event.meet", cell, value);
            case TOP -> MESSAGES.get("event.top", who, value);
            case DROP -> MESSAGES.get("event.drop", cell);
            case CLOBBER -> MESSAGES.get("event.clobber", who, cell);
            case STOP, FINISH, REPORT -> MESSAGES.get("event.stop", who);
        };
    }

    private static String explain(Playback playback, int expansion) {
        List<String> sentences = new ArrayList<>();
        if (!playback.cast().hasTwoSides()) {
            sentences.add(whyChosen(playback, expansion));
        }
        int added = 0;
        int modified = 0;
        for (int event = expansion + 1; event < playback.position(); event++) {
            switch (playback.trace().kind(event)) {
                case ADD -> added++;
                case MODIFY -> modified++;
                case DROP, CLOBBER -> sentences.add(ofEvent(playback, event));
                default -> {}
            }
        }
        sentences.add(added + modified == 0 ? MESSAGES.get("found.nothing") : MESSAGES.get("found", added, modified));
        if (playback.cast().hasTwoSides()) {
            int meeting = playback.state().bestMeeting();
            sentences.add(meeting == SearchState.NONE ? MESSAGES.get("apart") : ofEvent(playback, meeting));
        }
        return String.join(" ", sentences);
    }

    private static String whyChosen(Playback playback, int expansion) {
        if (playback.ranking().oldestFirst()) {
            return MESSAGES.get("why.oldest");
        }
        Entry taken = playback.entryOf(expansion);
        Optional<Entry> rival = OpenList.first(playback, expansion, Cast.FORWARD, 2).stream()
                .filter(entry -> !entry.cell().equals(taken.cell()))
                .findFirst();
        if (rival.isEmpty()) {
            return MESSAGES.get("why.only");
        }
        if (OpenList.areTied(playback, taken, rival.get())) {
            boolean later = playback.trace()
                            .history()
                            .labelBefore(
                                    expansion, Cast.FORWARD, playback.trace().cell(expansion))
                    > rival.get().event();
            return MESSAGES.get(
                    taken.key() != rival.get().key() ? "why.grouped" : later ? "why.tie" : "why.position",
                    rival.get().cell());
        }
        return MESSAGES.get(
                taken.key() < rival.get().key() ? "why.lowest" : "why.wrong",
                rival.get().cell(),
                playback.keyText(rival.get()));
    }
}
