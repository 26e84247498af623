package pathscope.ui.panel;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import pathscope.render.Colours;
import pathscope.render.Palette;
import pathscope.replay.Playback;
import pathscope.replay.Pseudocode;
import pathscope.trace.Cast;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** The loop, with each thread's current line marked. */
final class PseudocodeSection extends Section {
    private final TextTable table = new TextTable((cell, row) -> {}, 100);

    PseudocodeSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.code");
        box.getChildren().add(Ui.withId("code", Ui.styled(table.node(), "code")));
    }

    @Override
    protected void show(Playback playback) {
        List<String> lines = Pseudocode.lines(playback);
        Cast cast = playback.cast();
        List<List<Integer>> threadsByLine = IntStream.range(0, lines.size())
                .mapToObj(line -> IntStream.range(0, cast.threads())
                        .filter(thread -> Pseudocode.lineOf(playback, thread) == line)
                        .boxed()
                        .toList())
                .toList();
        table.show(IntStream.range(0, lines.size())
                .mapToObj(line -> List.of(lines.get(line) + tag(cast, threadsByLine.get(line))))
                .toList());
        for (int line = 0; line < lines.size(); line++) {
            List<Integer> threads = threadsByLine.get(line);
            Label label = table.cell(line, 0);
            Ui.mark(label, "current", !threads.isEmpty());
            if (!threads.isEmpty()) {
                Palette palette = viewState.palette();
                label.setStyle("-first: "
                        + Colours.hex(palette.side(cast.sideOf(threads.get(0))).closed()) + "; -last: "
                        + Colours.hex(palette.side(cast.sideOf(threads.get(threads.size() - 1)))
                                .closed()));
            }
        }
    }

    /** Workers are named when they are not all on the same line. */
    private static String tag(Cast cast, List<Integer> threads) {
        return !cast.hasWorkers() || threads.isEmpty() || threads.size() == cast.threads()
                ? ""
                : " «" + threads.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
