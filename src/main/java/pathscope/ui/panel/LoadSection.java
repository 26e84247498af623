package pathscope.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.trace.Outline;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** How much each worker has done and has waiting, where workers have cells of their own and send each other messages. */
final class LoadSection extends Section {
    /** Any further workers are added up in the last row. */
    private static final int MOST_ROWS = 8;

    private final TextTable table = new TextTable((cell, row) -> {}, 18, 28, 17, 18, 19);

    LoadSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.load");
        box.getChildren().add(Ui.withId("load", Ui.styled(table.node(), "list", "load")));
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return playback.outline().lanesDivideCells();
    }

    @Override
    protected void show(Playback playback) {
        int workers = playback.outline().lanes().size();
        int singly = workers <= MOST_ROWS ? workers : MOST_ROWS - 1;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "", Ui.text("load.expanded"), Ui.text("load.open"), Ui.text("load.sent"), Ui.text("load.inbox")));
        IntStream.range(0, singly).forEach(lane -> rows.add(row(Integer.toString(lane), playback, lane, lane + 1)));
        if (singly < workers) {
            rows.add(row(singly + "–" + (workers - 1), playback, singly, workers));
        }
        table.show(rows);
        for (int row = 1; row < rows.size(); row++) {
            table.cell(row, 0).setStyle(tint(row - 1));
            table.cell(row, 0).setMaxWidth(Region.USE_PREF_SIZE);
            Ui.mark(table.cell(row, 0), "single", row <= singly);
        }
    }

    private static List<String> row(String name, Playback playback, int from, int to) {
        SearchState state = playback.state();
        Outline outline = playback.outline();
        Stream<IntUnaryOperator> columns = Stream.of(
                lane -> state.expansions(outline.layerOf(lane)),
                lane -> state.openCount(outline.layerOf(lane)),
                state.lanes()::sentBy,
                state.lanes()::unreadBy);
        return Stream.concat(
                        Stream.of(name),
                        columns.map(column -> Integer.toString(
                                IntStream.range(from, to).map(column).sum())))
                .toList();
    }
}
