package pathscope.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import pathscope.grid.Cell;
import pathscope.replay.Copies;
import pathscope.replay.Entry;
import pathscope.replay.OpenList;
import pathscope.replay.Playback;
import pathscope.replay.Words;
import pathscope.trace.Cast;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Predicting;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** The head of each open list, in order. A row and its cell on the map light each other up. */
final class OpenListSection extends Section {
    private static final int ROWS = 10;

    private final List<List<Entry>> shown = new ArrayList<>(List.of(List.of(), List.of()));
    private final TextTable single = new TextTable((cell, row) -> link(cell, Cast.FORWARD, row), 37, 21, 21, 21);
    private final List<TextTable> sides = Stream.of(Cast.FORWARD, Cast.BACKWARD)
            .map(side -> new TextTable((cell, row) -> link(cell, side, row), 63, 37))
            .toList();
    private final GridPane pair = Ui.styled(new GridPane(), "pair");
    private final HBox copies = Ui.styled(new HBox(), "copies");
    private final Label copyNote = Ui.withId("copy-note", Ui.paragraph("", "quiet", "small"));
    private final Predicting predicting;
    private int worker;

    OpenListSection(RunController runs, ViewState viewState, Predicting predicting) {
        super(runs, viewState, "section.open");
        this.predicting = predicting;
        for (TextTable side : sides) {
            ColumnConstraints half = new ColumnConstraints();
            half.setPercentWidth(50);
            pair.add(
                    Ui.styled(side.node(), "list", "of-side"),
                    pair.getColumnConstraints().size(),
                    0);
            pair.getColumnConstraints().add(half);
        }
        box.getChildren().addAll(copies, copyNote, Ui.withId("open-list", Ui.styled(single.node(), "list")), pair);
    }

    private void link(Label label, int side, int row) {
        Supplier<Optional<Cell>> cell = () -> row == 0 || row > shown.get(side).size()
                ? Optional.empty()
                : Optional.of(shown.get(side).get(row - 1).cell());
        label.setOnMouseEntered(event ->
                viewState.hovered.set(cell.get().filter(runs.setup().board().terrain()::isFloor)));
        label.setOnMouseExited(event -> viewState.hovered.set(Optional.empty()));
    }

    /** The list's order would give the answer away. */
    @Override
    protected boolean appliesTo(Playback playback) {
        return !predicting.isOn();
    }

    @Override
    protected void show(Playback playback) {
        Cast cast = playback.cast();
        Ui.show(pair, cast.hasTwoSides());
        Ui.show(single.node(), !cast.hasTwoSides());
        Ui.show(copies, cast.hasWorkers());
        Ui.show(copyNote, cast.hasWorkers());
        title.setText(Ui.text(
                cast.hasTwoSides()
                        ? "section.opens"
                        : !cast.hasWorkers()
                                ? "section.open"
                                : Copies.agree(playback) ? "section.agree" : "section.differ"));
        if (cast.hasTwoSides()) {
            IntStream.of(Cast.FORWARD, Cast.BACKWARD).forEach(side -> showSide(playback, side));
            return;
        }
        boolean estimates = playback.ranking().usesEstimate();
        fill(
                single,
                Cast.FORWARD,
                List.of(Ui.text("list.cell"), estimates ? "g" : "", estimates ? "h" : "", estimates ? "f" : "g"),
                OpenList.first(
                        playback, cast.hasWorkers() ? showCopies(playback) : playback.position(), Cast.FORWARD, ROWS),
                entry -> List.of(
                        entry.cell().toString(),
                        estimates ? playback.costText(entry.cost()) : "",
                        estimates ? playback.costText(entry.estimate()) : "",
                        playback.keyText(entry)));
    }

    private void showSide(Playback playback, int side) {
        fill(
                sides.get(side),
                side,
                List.of(
                        Words.thread(playback.cast(), side),
                        Integer.toString(playback.state().openCount(side))),
                OpenList.first(playback, side, ROWS),
                entry -> List.of(entry.cell().toString(), playback.keyText(entry)));
        sides.get(side).node().setStyle(tint(side));
    }

    /** Returns the position at which the trace shows the chosen worker's copy. */
    private int showCopies(Playback playback) {
        int workers = playback.cast().threads();
        if (copies.getChildren().size() != workers) {
            worker = 0;
            copies.getChildren()
                    .setAll(IntStream.range(0, workers)
                            .mapToObj(this::copyButton)
                            .toList());
        }
        for (int other = 0; other < workers; other++) {
            copies.getChildren().get(other).setStyle(tint(other));
            Ui.mark(copies.getChildren().get(other), "chosen", other == worker);
        }
        Copies.Copy copy = Copies.of(playback, worker);
        copyNote.setText(Ui.text(
                "copy.note",
                worker,
                copy.rounds(),
                copy.openCount(),
                playback.state().progress().messages()));
        return copy.position();
    }

    private Button copyButton(int number) {
        Button button = Ui.withId("copy-" + number, Ui.styled(new Button(Integer.toString(number)), "copy"));
        button.setAccessibleText(Ui.text("copy.button", number));
        button.setOnAction(event -> {
            worker = number;
            viewState.changed();
        });
        return button;
    }

    private void fill(
            TextTable table,
            int side,
            List<String> header,
            List<Entry> entries,
            Function<Entry, List<String>> columns) {
        shown.set(side, entries);
        table.show(
                Stream.concat(Stream.of(header), entries.stream().map(columns)).toList());
        for (int row = 0; row < entries.size(); row++) {
            for (int column = 0; column < header.size(); column++) {
                Ui.mark(
                        table.cell(row + 1, column),
                        "linked",
                        viewState
                                .inspected()
                                .equals(Optional.of(entries.get(row).cell())));
            }
        }
    }
}
