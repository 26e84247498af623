package pathscope.ui.panel;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import pathscope.algorithm.Pitfall;
import pathscope.replay.Playback;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** Says which mistakes are being made on purpose, and offers the ways to expose them. */
final class PitfallSection extends Section {
    private final Label mistakes = Ui.paragraph("", "small");

    private final Label finding = Ui.withId("finding", Ui.paragraph("", "small"));

    PitfallSection(RunController runs, ViewState viewState, PitfallActions actions) {
        super(runs, viewState, "section.pitfall");

        FlowPane buttons = Ui.styled(new FlowPane(), "buttons");
        actions.tools().forEach(action -> buttons.getChildren().add(Ui.button(action.key(), action::run, "small")));
        box.getChildren().addAll(mistakes, buttons, finding);
        box.getStyleClass().add("pitfall");
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return !runs.settings().pitfalls().isEmpty();
    }

    @Override
    protected void show(Playback playback) {
        Ui.say(
                finding,
                viewState
                        .finding
                        .get()
                        .filter(found -> found.about().equals(runs.setup()))
                        .map(ViewState.Finding::text)
                        .orElse(""));
        List<Pitfall> pitfalls = runs.settings().pitfallsInOrder();
        mistakes.setText(
                pitfalls.size() > 2
                        ? pitfalls.stream().map(Pitfall::name).collect(Collectors.joining(" · "))
                        : pitfalls.stream()
                                .map(pitfall -> pitfall.name() + ": " + pitfall.mistake())
                                .collect(Collectors.joining("\n")));
    }
}
