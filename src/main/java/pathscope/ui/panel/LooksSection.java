package pathscope.ui.panel;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import pathscope.grid.Direction;
import pathscope.narration.Sentences;
import pathscope.replay.Playback;
import pathscope.schedule.Schedule;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** Where each of the threads that share a layer has looked in this step, and its answer. */
final class LooksSection extends Section {
    private final TextTable table = new TextTable((cell, row) -> {}, 9, 28, 27, 36);

    LooksSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.workers");
        box.getChildren().add(Ui.styled(table.node(), "workers"));
    }

    /** The manual schedule has a table of threads of its own. */
    @Override
    protected boolean appliesTo(Playback playback) {
        return playback.outline().lanesShareLayer() && runs.settings().schedule() != Schedule.MANUAL;
    }

    @Override
    protected void show(Playback playback) {
        int lanes = playback.outline().lanes().size();
        table.show(
                IntStream.range(0, lanes).mapToObj(lane -> row(playback, lane)).toList());
        for (int lane = 0; lane < lanes; lane++) {
            table.cell(lane, 0).setMaxWidth(Region.USE_PREF_SIZE);
            table.cell(lane, 0).setStyle(tint(lane));
            Ui.mark(
                    table.cell(lane, 3),
                    "active",
                    playback.currentLook(lane).stream().anyMatch(playback::gained));
        }
    }

    private static List<String> row(Playback playback, int lane) {
        OptionalInt current = playback.currentLook(lane);
        if (current.isEmpty()) {
            boolean stopped = playback.state().lanes().hasStopped(lane);
            return List.of(Integer.toString(lane), "", "", Ui.text(stopped ? "worker.stopped" : "worker.waiting"));
        }
        int look = current.getAsInt();
        return List.of(
                Integer.toString(lane),
                Direction.name(
                        playback.trace().other(look),
                        playback.board().rules(),
                        playback.cellOf(look).y()),
                playback.lookedAt(look).toString(),
                Sentences.more(playback, look));
    }
}
