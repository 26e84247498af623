package pathscope.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pathscope.narration.Narration;
import pathscope.narration.Sentences;
import pathscope.render.Palette;
import pathscope.replay.Entry;
import pathscope.replay.OpenList;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.report.ResultText;
import pathscope.run.Setup;
import pathscope.search.ShortestCheck;
import pathscope.text.Messages;
import pathscope.text.Phrase;
import pathscope.trace.Outcome;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/** The side panel at one moment of a run, as rows. */
record Panel(Playback playback, Palette palette) {
    /** The window's own words. */
    static final Messages WINDOW = new Messages("ui");

    private static final int OPEN_ROWS = 10;
    private static final int OPEN_ROWS_OF_ALL_LAYERS = 20;
    private static final int PRINTED_LINES = 8;
    private static final int PRINTED_CHARACTERS = 2000;

    /** Its second text is the name by which a lesson folds the section. */
    private static Row heading(String name, String key) {
        return Row.of(Row.Kind.HEADING, WINDOW.get(key), name);
    }

    List<Row> step() {
        Narration narration = Narration.of(playback);
        return List.of(
                heading("step", "section.step"),
                Row.of(Row.Kind.HEADLINE, narration.headline()),
                Row.of(Row.Kind.QUIET, narration.detail()),
                counters());
    }

    List<Row> result(Setup setup, Outcome outcome, ShortestCheck.Verdict verdict) {
        Narration narration = Narration.of(playback);
        String detail = outcome.meetings().isEmpty()
                ? narration.headline() + " " + narration.detail()
                : String.join("\n", ResultText.meetings(setup, outcome));
        return List.of(
                heading("step", "section.result"),
                Row.of(Row.Kind.HEADLINE, ResultText.headline(outcome)),
                Row.of(verdict.isWrong() ? Row.Kind.BAD : Row.Kind.GOOD, ResultText.verdict(setup, outcome, verdict)),
                Row.of(Row.Kind.QUIET, detail),
                counters());
    }

    private Row counters() {
        SearchState state = playback.state();
        IntStream expanded =
                playback.outline().layersOverlap() ? layers().map(state::expansions) : IntStream.of(state.expansions());
        return Row.of(Row.Kind.PLAIN, WINDOW.get("counters", joined(expanded, " + "), state.openCount()));
    }

    /** The sections between the step and the open lists. Each is empty where it does not apply. */
    List<Row> workings() {
        return Stream.of(stopRule(), looks(), printed(), pseudocode())
                .flatMap(List::stream)
                .toList();
    }

    private List<Row> stopRule() {
        Outline outline = playback.outline();
        if (outline.stopRule().equals(Phrase.NONE)) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>(List.of(heading("stop", "section.stop")));
        for (Outline.Condition condition : outline.conditions()) {
            boolean holds = playback.state().holds(condition);
            rows.add(Row.of(
                    holds ? Row.Kind.GOOD : Row.Kind.PLAIN,
                    WINDOW.get(holds ? "stop.holds" : "stop.fails", Sentences.of(playback, condition))));
        }
        rows.add(Row.of(Row.Kind.QUIET, outline.stopRule().toString()));
        return rows;
    }

    private List<Row> looks() {
        if (!playback.outline().lanesShareLayer()) {
            return List.of();
        }
        return section(heading("workers", "section.workers"), lanes().mapToObj(lane -> {
            OptionalInt look = playback.currentLook(lane);
            String name = Sentences.lane(playback.outline(), lane);
            Row row = look.isPresent()
                    ? Row.of(
                            Row.Kind.ENTRY,
                            name,
                            playback.lookedAt(look.getAsInt()).toString(),
                            Sentences.more(playback, look.getAsInt()))
                    : Row.of(
                            Row.Kind.ENTRY,
                            name,
                            "",
                            WINDOW.get(
                                    playback.state().lanes().hasStopped(lane) ? "worker.stopped" : "worker.waiting"));
            return row.tinted(palette.lane(lane));
        }));
    }

    private List<Row> printed() {
        StringBuilder tail = new StringBuilder();
        for (String remark :
                playback.trace().remarks(0, playback.position()).descendingMap().values()) {
            tail.insert(0, remark, Math.max(0, remark.length() + tail.length() - PRINTED_CHARACTERS), remark.length());
            if (tail.length() >= PRINTED_CHARACTERS) {
                break;
            }
        }
        List<String> lines = tail.toString().lines().toList();
        return section(
                Row.of(Row.Kind.HEADING, Page.MESSAGES.get("printed"), "printed"),
                lines.stream()
                        .skip(Math.max(0, lines.size() - PRINTED_LINES))
                        .map(line -> Row.of(Row.Kind.PRINTED, line)));
    }

    private List<Row> pseudocode() {
        Outline outline = playback.outline();
        return section(
                heading("code", "section.code"),
                IntStream.range(0, outline.pseudocode().size()).mapToObj(line -> {
                    int[] here = lanes().filter(lane -> playback.lineOf(lane) == line)
                            .toArray();
                    boolean named = outline.lanes().size() > 2
                            && here.length < outline.lanes().size();
                    Row row = Row.of(
                            Row.Kind.CODE,
                            outline.pseudocode().get(line).toString(),
                            named ? joined(Arrays.stream(here), " ") : "");
                    return here.length == 0
                            ? row
                            : row.tinted(palette.side(outline.layerOf(here[0])).closed());
                }));
    }

    List<Row> openLists() {
        int count = playback.outline().layers().size();
        return count == 1
                ? section(heading("open", "section.open"), onlyList())
                : section(
                        heading("open", "section.opens"),
                        layers().boxed().flatMap(layer -> listOf(layer, Math.max(1, OPEN_ROWS_OF_ALL_LAYERS / count))));
    }

    private Stream<Row> onlyList() {
        Ranking ranking = playback.ranking();
        boolean sums = ranking.usesCost() && ranking.usesEstimate();
        Row head = Row.of(
                Row.Kind.HEAD, WINDOW.get("list.cell"), sums ? "g" : "", sums ? "h" : "", Sentences.keyName(ranking));
        return table(
                head,
                0,
                OPEN_ROWS,
                entry -> Row.of(
                        Row.Kind.ENTRY,
                        entry.cell().toString(),
                        sums ? playback.costText(entry.cost()) : "",
                        sums ? playback.costText(entry.estimate()) : "",
                        playback.keyText(entry)));
    }

    private Stream<Row> listOf(int layer, int rows) {
        Row head = Row.of(
                Row.Kind.HEAD,
                playback.outline().layers().get(layer).name().toString(),
                Integer.toString(playback.state().openCount(layer)));
        return table(
                head.tinted(palette.lane(layer)),
                layer,
                rows,
                entry -> Row.of(Row.Kind.ENTRY, entry.cell().toString(), playback.keyText(entry)));
    }

    private Stream<Row> table(Row head, int layer, int rows, Function<Entry, Row> row) {
        return Stream.concat(
                Stream.of(head),
                OpenList.first(playback, layer, rows).stream()
                        .map(entry -> row.apply(entry).about(playback.trace().cell(entry.event()))));
    }

    private static List<Row> section(Row heading, Stream<Row> body) {
        List<Row> rows = Stream.concat(Stream.of(heading), body).toList();
        return rows.size() > 1 ? rows : List.of();
    }

    private IntStream lanes() {
        return IntStream.range(0, playback.outline().lanes().size());
    }

    private IntStream layers() {
        return IntStream.range(0, playback.outline().layers().size());
    }

    private static String joined(IntStream numbers, String separator) {
        return numbers.mapToObj(Integer::toString).collect(Collectors.joining(separator));
    }
}
