package pathscope.ui.panel;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import pathscope.render.Colours;
import pathscope.render.Palette;
import pathscope.replay.Playback;
import pathscope.text.Phrase;
import pathscope.trace.Outline;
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
        Outline outline = playback.outline();
        List<Phrase> lines = outline.pseudocode();
        List<List<Integer>> threadsByLine = IntStream.range(0, lines.size())
                .mapToObj(line -> IntStream.range(0, outline.lanes().size())
                        .filter(thread -> playback.lineOf(thread) == line)
                        .boxed()
                        .toList())
                .toList();
        table.show(IntStream.range(0, lines.size())
                .mapToObj(line -> List.of(lines.get(line) + tag(outline, threadsByLine.get(line))))
                .toList());
        for (int line = 0; line < lines.size(); line++) {
            List<Integer> threads = threadsByLine.get(line);
            Label label = table.cell(line, 0);
            Ui.mark(label, "current", !threads.isEmpty());
            if (!threads.isEmpty()) {
                Palette palette = viewState.palette();
                label.setStyle("-first: "
                        + Colours.hex(
                                palette.side(outline.layerOf(threads.get(0))).closed()) + "; -last: "
                        + Colours.hex(palette.side(outline.layerOf(threads.get(threads.size() - 1)))
                                .closed()));
            }
        }
    }

    /** Workers are named when they are not all on the same line. */
    private static String tag(Outline outline, List<Integer> threads) {
        return outline.lanes().size() <= 2
                        || threads.isEmpty()
                        || threads.size() == outline.lanes().size()
                ? ""
                : " «" + threads.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
