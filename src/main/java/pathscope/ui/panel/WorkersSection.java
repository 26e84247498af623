package pathscope.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import pathscope.grid.Cell;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.replay.Words;
import pathscope.trace.Operation;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** Each worker's probe in this round, and its answer. */
final class WorkersSection extends Section {
    private final TextTable table = new TextTable((cell, row) -> {}, 9, 28, 27, 36);

    WorkersSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.workers");
        box.getChildren().add(Ui.styled(table.node(), "workers"));
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return playback.cast().hasWorkers();
    }

    @Override
    protected void show(Playback playback) {
        table.show(IntStream.range(0, playback.cast().threads())
                .mapToObj(worker -> row(playback, worker))
                .toList());
        for (int worker = 0; worker < playback.cast().threads(); worker++) {
            table.cell(worker, 0).setMaxWidth(Region.USE_PREF_SIZE);
            table.cell(worker, 0).setStyle(tint(worker));
            Ui.mark(
                    table.cell(worker, 3),
                    "active",
                    operationOf(playback, worker)
                            .filter(Operation::changesLists)
                            .isPresent());
        }
    }

    private static Optional<Operation> operationOf(Playback playback, int worker) {
        int probe = playback.state().currentProbe(worker);
        return probe == SearchState.NONE || playback.state().progress().isFinished()
                ? Optional.empty()
                : Optional.of(Operation.ofCode(playback.trace().detail(probe)));
    }

    private static List<String> row(Playback playback, int worker) {
        int expansion = playback.state().lastExpansion();
        Cell around = expansion == SearchState.NONE ? playback.board().start() : playback.cellOf(expansion);
        Optional<Operation> operation = operationOf(playback, worker);
        return List.of(
                Integer.toString(worker),
                Words.direction(playback.board().rules(), worker, around.y()),
                operation.isEmpty()
                        ? ""
                        : playback.probedCell(playback.state().currentProbe(worker))
                                .toString(),
                operation
                        .map(Words::operation)
                        .orElse(Ui.text(
                                playback.state().progress().hasStopped(worker) ? "worker.stopped" : "worker.waiting")));
    }
}
