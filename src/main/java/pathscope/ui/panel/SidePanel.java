package pathscope.ui.panel;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.Predicting;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** A scrolling column of sections. */
public final class SidePanel implements View {
    private final List<View> sections;
    private final ScrollPane pane;

    public SidePanel(List<View> sections) {
        this.sections = sections;
        this.pane = Ui.withId(
                "side",
                Ui.styled(
                        new ScrollPane(Ui.styled(
                                new VBox(sections.stream().map(View::node).toArray(Node[]::new)), "sections")),
                        "side"));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    }

    /** The sections that explain one run. */
    public static SidePanel explaining(
            RunController runs, ViewState viewState, Predicting predicting, PitfallActions pitfalls) {
        return new SidePanel(List.of(
                new PitfallSection(runs, viewState, pitfalls),
                new StepSection(runs, viewState),
                new ScheduleSection(runs, viewState),
                new StopRuleSection(runs, viewState),
                new LooksSection(runs, viewState),
                new PseudocodeSection(runs, viewState),
                new OpenListSection(runs, viewState, predicting)));
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void refresh() {
        sections.forEach(View::refresh);
    }
}
