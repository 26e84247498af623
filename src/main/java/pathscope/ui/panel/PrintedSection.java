package pathscope.ui.panel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import javafx.scene.layout.Region;
import pathscope.program.PlainText;
import pathscope.replay.Playback;
import pathscope.trace.Trace;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** The latest lines that a program has printed. Those of this step stand out. */
final class PrintedSection extends Section {
    private static final int USUAL_LINES = 5;
    private static final int MOST_LINES = 40;

    private final TextTable table = new TextTable((cell, row) -> cell.setMinHeight(Region.USE_PREF_SIZE), 100);

    PrintedSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.printed");
        box.getChildren().add(Ui.withId("printed", Ui.styled(table.node(), "code", "printed")));
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return !playback.trace().remarks(0, playback.position()).isEmpty();
    }

    @Override
    protected void show(Playback playback) {
        Trace trace = playback.trace();
        int stepStart = playback.step() == 0 ? 0 : trace.endOfStep(playback.step() - 1);
        List<String> current = lastLines(trace.remarks(stepStart, playback.position()), MOST_LINES);
        List<String> lines = new ArrayList<>(lastLines(trace.remarks(0, stepStart), USUAL_LINES - current.size()));
        int earlier = lines.size();
        lines.addAll(current);
        table.show(lines.stream().map(List::of).toList());
        for (int row = 0; row < lines.size(); row++) {
            Ui.mark(table.cell(row, 0), "earlier", row < earlier);
        }
    }

    /** Read from the end, so that the time does not depend on how much was printed. */
    private static List<String> lastLines(NavigableMap<Integer, String> remarks, int count) {
        Deque<String> lines = new ArrayDeque<>();
        for (String remark : remarks.descendingMap().values()) {
            int end = remark.endsWith("\n") ? remark.length() - 1 : remark.length();
            while (end >= 0 && lines.size() < count) {
                int begin = remark.lastIndexOf('\n', end - 1) + 1;
                lines.push(PlainText.of(remark.substring(begin, end)));
                end = begin - 1;
            }
            if (lines.size() >= count) {
                break;
            }
        }
        return List.copyOf(lines);
    }
}
