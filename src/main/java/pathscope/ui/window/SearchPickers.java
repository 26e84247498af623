package pathscope.ui.window;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import pathscope.grid.Board;
import pathscope.grid.Costs;
import pathscope.grid.Diagonals;
import pathscope.grid.Heuristic;
import pathscope.grid.Rules;
import pathscope.grid.Tiling;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.replay.Words;
import pathscope.run.Algorithm;
import pathscope.run.Names;
import pathscope.run.Settings;
import pathscope.text.Numbers;
import pathscope.trace.Cast;
import pathscope.ui.kit.Form;
import pathscope.ui.kit.Menus;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.Comparison;
import pathscope.ui.model.Editing;
import pathscope.ui.model.RunController;

/** The toolbar's menus that choose the search, the grid, the heuristic and the schedule. */
final class SearchPickers implements View {
    private static final List<Double> WEIGHTS = List.of(0.5, 1.0, 1.2, 1.5, 2.0, 3.0, 5.0);
    private static final int SLOWEST = 10;

    private final RunController runs;
    private final Comparison comparison;
    private final Editing editing;
    private final MenuButton algorithm = Menus.picker("pick.algorithm", this::algorithms);
    private final MenuButton grid = Menus.picker("pick.grid", this::grids);
    private final MenuButton diagonals = Menus.picker("pick.diagonals", this::diagonalRules);
    private final MenuButton heuristic = Menus.picker("pick.heuristic", this::heuristics);
    private final MenuButton schedule = Menus.picker("pick.schedule", this::schedules);
    private final HBox row = Ui.row(algorithm, grid, diagonals, heuristic, schedule);

    SearchPickers(RunController runs, Comparison comparison, Editing editing) {
        this.runs = runs;
        this.comparison = comparison;
        this.editing = editing;
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void refresh() {
        Settings settings = runs.settings();
        Rules rules = editing.board().rules();
        boolean threaded = settings.cast(rules).threads() > 1;
        algorithm.setText(Names.of(settings.algorithm(), rules));
        grid.setText(Names.of(rules.tiling()));
        diagonals.setText(Ui.text("pick.diagonals.value", Names.of(rules.diagonals())));
        heuristic.setText(Ui.text("pick.heuristic.value", Names.of(settings.heuristic(), rules))
                + (settings.algorithm().takesWeight() && settings.weight() != 1
                        ? " ×" + Numbers.brief(settings.weight())
                        : ""));
        schedule.setText(Ui.text("pick.schedule.value", Names.of(settings.schedule()))
                + (settings.slowdown().factor() > 1 ? " ÷" + settings.slowdown().factor() : ""));
        // A projector has room for four; the grid's menu has the diagonal rules too.
        Ui.show(diagonals, !rules.isHex() && !(threaded && settings.algorithm().takesHeuristic()));
        Ui.show(heuristic, settings.algorithm().takesHeuristic());
        Ui.show(schedule, threaded);
    }

    private List<MenuItem> algorithms() {
        Board board = editing.board();
        List<Algorithm> all = List.of(Algorithm.values());
        List<MenuItem> items = Menus.choices(
                all,
                runs.settings().algorithm(),
                choice -> Names.of(choice, board.rules())
                        + choice.refusal(board).map(reason -> " — " + reason).orElse(""),
                choice -> comparison.set(runs.settings().with(choice)));
        IntStream.range(0, all.size())
                .forEach(i -> items.get(i).setDisable(all.get(i).refusal(board).isPresent()));
        return items;
    }

    private List<MenuItem> grids() {
        Rules rules = editing.board().rules();
        List<MenuItem> tilings =
                Menus.choices(List.of(Tiling.values()), rules.tiling(), Names::of, tiling -> use(rules.with(tiling)));
        return rules.isHex() ? tilings : Menus.groups(tilings, diagonalRules());
    }

    private List<MenuItem> diagonalRules() {
        Rules rules = editing.board().rules();
        return Menus.groups(
                Menus.choices(
                        List.of(Diagonals.values()),
                        rules.diagonals(),
                        rule -> Ui.text("diagonals." + rule.id()),
                        rule -> use(rules.with(rule))),
                Menus.choices(
                        List.of(Costs.values()),
                        rules.costs(),
                        costs -> Ui.text("pick.costs.value", Names.of(costs)),
                        costs -> use(rules.with(costs))));
    }

    private void use(Rules rules) {
        editing.edit(editing.board().with(rules));
    }

    private List<MenuItem> heuristics() {
        Settings settings = runs.settings();
        Rules rules = editing.board().rules();
        List<MenuItem> weights = Menus.choices(
                WEIGHTS,
                settings.weight(),
                weight -> Ui.text("pick.weight.value", Numbers.brief(weight)),
                weight -> comparison.set(settings.with(settings.heuristic(), weight)));
        return Menus.groups(
                Menus.choices(
                        Heuristic.choices(),
                        settings.heuristic(),
                        choice -> Names.of(choice, rules)
                                + (choice.isAdmissible(rules) ? "" : " — " + Ui.text("pick.overestimates")),
                        choice -> comparison.set(settings.with(choice, settings.weight()))),
                settings.algorithm().takesWeight() ? weights : List.of());
    }

    private List<MenuItem> schedules() {
        Settings settings = runs.settings();
        List<Schedule> choices = Arrays.stream(Schedule.values())
                .filter(choice -> choice != Schedule.MANUAL || !runs.isComparing())
                .toList();
        List<MenuItem> items = Menus.choices(
                choices,
                settings.schedule(),
                choice -> Ui.text("schedule." + choice.id(), settings.seed()),
                choice -> comparison.set(settings.with(choice, settings.seed())));
        List<MenuItem> reseed = settings.schedule() == Schedule.RANDOM
                ? List.of(Menus.item(
                        Ui.text("schedule.reseed"),
                        () -> comparison.set(settings.with(Schedule.RANDOM, settings.seed() + 1))))
                : List.of();
        return Menus.groups(items, reseed, List.of(Menus.item(Ui.text("slow.menu"), this::showSlowdown)));
    }

    private void showSlowdown() {
        Cast cast = runs.settings().cast(editing.board().rules());
        Slowdown now = runs.settings().slowdown();
        Form form = new Form();
        ComboBox<Integer> thread = form.choice(
                "slow.thread",
                IntStream.range(0, cast.threads()).boxed().toList(),
                now.factor() > 1 ? now.thread() : 1,
                number -> Words.thread(cast, number));
        Slider factor = form.add("slow.factor", new Slider(1, SLOWEST, now.factor()));
        factor.setMajorTickUnit(1);
        factor.setMinorTickCount(0);
        factor.setBlockIncrement(1);
        factor.setSnapToTicks(true);
        factor.setShowTickLabels(true);
        factor.setPrefWidth(220);
        Stream.of(thread.valueProperty(), factor.valueProperty())
                .forEach(value -> value.addListener((property, old, chosen) ->
                        runs.slow(new Slowdown(thread.getValue(), (int) Math.round(factor.getValue())))));
        PopOver popOver = Ui.popOver();
        popOver.setContentNode(Ui.styled(Ui.column(form.node()), "cell-actions"));
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(schedule);
    }
}
