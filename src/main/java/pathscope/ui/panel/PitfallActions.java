package pathscope.ui.panel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuItem;
import pathscope.grid.Rules;
import pathscope.parallel.Gate;
import pathscope.parallel.Pitfall;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.run.Algorithm;
import pathscope.run.Mistakes;
import pathscope.run.Names;
import pathscope.run.Player;
import pathscope.run.Run;
import pathscope.run.Settings;
import pathscope.trace.Cast;
import pathscope.ui.files.Saving;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Menus;
import pathscope.ui.kit.Shell;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** Switching pitfalls on, and finding out what they break. */
public record PitfallActions(Shell shell) {
    public List<MenuItem> switches() {
        Session session = shell.session();
        return Arrays.stream(Pitfall.values())
                .<MenuItem>map(pitfall -> {
                    Set<Pitfall> toggled = new TreeSet<>(session.settings().pitfalls());
                    boolean on = !toggled.add(pitfall) && toggled.remove(pitfall);
                    // Choosing a pitfall also chooses the search that has it.
                    Algorithm owner = pitfall.appliesTo(Cast.TWO_SIDES, Rules.HEX)
                            ? Algorithm.BIDIRECTIONAL_DIJKSTRA
                            : Algorithm.PARALLEL_ASTAR;
                    Settings settings = session.settings().with(owner);
                    boolean possible =
                            settings.possiblePitfalls(session.board().rules()).contains(pitfall);
                    Optional<String> refusal = possible
                            ? settings.with(Set.of(pitfall)).refusal(session.board())
                            : Optional.of(Ui.text("pitfall.hexOnly"));
                    MenuItem item = Menus.checked(
                            Names.of(pitfall)
                                    + refusal.map(reason -> " — " + reason).orElse(""),
                            on);
                    item.setId("pitfall-" + pitfall.id());
                    item.setDisable(refusal.isPresent());
                    item.setOnAction(event -> session.set(settings.with(toggled)));
                    return item;
                })
                .toList();
    }

    public List<Action> tools() {
        BooleanSupplier anyOn = () -> !shell.session().settings().pitfalls().isEmpty();
        return List.of(
                Action.of("pitfall.firstWrong", this::goToFirstWrongStep).when(anyOn),
                Action.of("pitfall.counterexample", this::findCounterexample).when(anyOn),
                Action.of(
                                "pitfall.off",
                                () -> shell.session()
                                        .set(shell.session().settings().with(Set.of())))
                        .when(anyOn));
    }

    private void goToFirstWrongStep() {
        Session session = shell.session();
        Run run = session.track().run();
        // The comparison must be with this very run, which in a race no other would repeat.
        run.allowSteps(Gate.ALL_STEPS);
        session.control(Player::goToEnd);
        shell.jobs()
                .start(Ui.text("job.wrongStep"), progress -> Mistakes.firstWrongStep(run.awaitRecording()), step -> {
                    if (session.track().run().equals(run)) {
                        step.ifPresentOrElse(
                                wrong -> session.control(player -> player.goToStep(wrong)),
                                () -> shell.notice().accept(Ui.text("pitfall.harmlessHere")));
                    }
                });
    }

    private void findCounterexample() {
        Session session = shell.session();
        Settings settings = session.settings();
        Rules rules = session.board().rules();
        long seed = ThreadLocalRandom.current().nextLong();
        shell.jobs()
                .start(
                        Ui.text("job.counterexample"),
                        progress -> Mistakes.findCounterexample(settings, rules, seed),
                        found -> found.ifPresentOrElse(
                                board -> new Saving(shell).beforeDiscarding(() -> {
                                    session.guide().leave();
                                    session.open(
                                            Document.Source.named(Ui.text("name.counterexample")),
                                            board,
                                            List.of(settings.with(Schedule.TURNS, settings.seed())
                                                    .with(Slowdown.NONE)));
                                    session.control(Player::goToEnd);
                                }),
                                () -> shell.notice().accept(Ui.text("pitfall.harmless"))));
    }
}
