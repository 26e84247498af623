package pathscope.ui.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.concurrent.Worker;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pathscope.export.Spreadsheet;
import pathscope.grid.Board;
import pathscope.lab.SpeedLab;
import pathscope.render.Palette;
import pathscope.ui.files.UserFiles;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Jobs;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;

/** The speed-up lab: measures the open map, and shows what the threads gained or lost. */
public final class LabDialog {
    private static final double WIDTH = 820;

    private final RunController runs;
    private final UserFiles files;
    private final Jobs jobs;
    private final int cores = Runtime.getRuntime().availableProcessors();
    private final List<SpeedLab.Result> results = new ArrayList<>();
    private final SpeedUpChart chart;
    private final Label findings = Ui.withId("findings", Ui.paragraph("", "findings"));
    private final ProgressBar progress = Ui.growing(new ProgressBar(0));
    private final Button measure = Ui.button("lab.measure", this::measure);
    private final Button stop = Ui.button("lab.stop", this::stop);
    private final Button export = Ui.button("lab.export", this::export);
    private @Nullable Worker<Boolean> measuring;

    private LabDialog(RunController runs, Palette palette, UserFiles files, Jobs jobs) {
        this.runs = runs;
        this.files = files;
        this.jobs = jobs;
        this.chart = new SpeedUpChart(results, cores, palette);
    }

    public static void show(RunController runs, Palette palette, UserFiles files, Dialogs dialogs, Jobs jobs) {
        LabDialog lab = new LabDialog(runs, palette, files, jobs);
        lab.chart.setMinSize(WIDTH, 300);
        lab.findings.setPrefWidth(WIDTH);
        lab.progress.setAccessibleText(Ui.text("lab.title"));
        Label intro = Ui.paragraph(Ui.text("lab.intro", runs.setup().name()), "quiet");
        intro.setPrefWidth(WIDTH);
        VBox content =
                Ui.column(intro, lab.chart, lab.findings, Ui.row(lab.measure, lab.stop, lab.progress, lab.export));
        dialogs.show(Ui.text("lab.title"), content, "close").showingProperty().addListener(closed -> lab.stop());
        lab.measure();
    }

    private void measure() {
        Board board = runs.setup().board();
        runs.pause();
        results.clear();
        Object round = new Object();
        chart.setUserData(round);
        measuring = jobs.start(
                Ui.text("lab.title"),
                done -> {
                    SpeedLab.measure(board, cores, result -> Platform.runLater(() -> add(round, result)), done);
                    return true;
                },
                finished -> {});
        progress.progressProperty().bind(measuring.progressProperty());
        measuring.stateProperty().addListener((property, old, state) -> refresh());
        refresh();
    }

    /** A cancelled round may still deliver a result. */
    private void add(Object round, SpeedLab.Result result) {
        if (round.equals(chart.getUserData())) {
            results.add(result);
            refresh();
        }
    }

    private void stop() {
        if (measuring != null) {
            measuring.cancel();
        }
    }

    private void refresh() {
        boolean running = measuring != null
                && Set.of(Worker.State.READY, Worker.State.SCHEDULED, Worker.State.RUNNING)
                        .contains(measuring.getState());
        measure.setDisable(running);
        stop.setDisable(!running);
        progress.setVisible(running);
        export.setDisable(results.isEmpty());
        findings.setText(Arrays.stream(SpeedLab.Experiment.values())
                .flatMap(experiment -> results.stream()
                        .filter(result -> result.experiment() == experiment
                                && result.threads() > 1
                                && (experiment != SpeedLab.Experiment.BATCH || result.threads() <= Math.max(2, cores)))
                        .max(Comparator.comparingDouble(SpeedLab.Result::speedUp))
                        .stream())
                .map(result -> SpeedLab.explain(result, cores))
                .collect(Collectors.joining("\n")));
        chart.repaint();
    }

    private void export() {
        List<SpeedLab.Result> measured = List.copyOf(results);
        files.pickTarget(
                "speed-up",
                "csv",
                file -> files.write(file, done -> Spreadsheet.writeSpeedUps(measured, cores, file), () -> {}));
    }
}
