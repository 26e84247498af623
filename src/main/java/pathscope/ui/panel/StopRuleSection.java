package pathscope.ui.panel;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.trace.Cast;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** Bidirectional Dijkstra's stopping rule, with its numbers as they stand. */
final class StopRuleSection extends Section {
    private final Label forward = Ui.label("", "tinted");
    private final Label backward = Ui.label("", "tinted");
    private final Label best = Ui.label("", "best");
    private final Node tick = Ui.glyph("tick");
    private final Label meetings = Ui.withId("meetings", Ui.paragraph("", "quiet", "small"));
    private final FlowPane rule =
            Ui.withId("rule", Ui.styled(new FlowPane(forward, new Label(" + "), backward, best), "rule"));

    StopRuleSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.stop");
        box.getChildren().addAll(rule, Ui.paragraph(Ui.text("stop.rule"), "quiet", "small"), meetings);
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return playback.cast().hasTwoSides();
    }

    @Override
    protected void show(Playback playback) {
        SearchState state = playback.state();
        Trace trace = playback.trace();
        boolean touched = state.firstMeeting() != SearchState.NONE;
        long bestCost = touched ? trace.value(state.bestMeeting()) : Tracer.INFINITY;
        forward.setText(playback.costText(state.top(Cast.FORWARD)));
        backward.setText(playback.costText(state.top(Cast.BACKWARD)));
        forward.setStyle(tint(Cast.FORWARD));
        backward.setStyle(tint(Cast.BACKWARD));
        boolean holds = state.top(Cast.FORWARD) + state.top(Cast.BACKWARD) >= bestCost;
        best.setText(" ≥ " + playback.costText(bestCost) + (holds ? "" : " ?"));
        best.setGraphic(holds ? tick : null);
        Ui.say(
                meetings,
                !touched
                        ? ""
                        : Ui.text(
                                "stop.meetings",
                                playback.cellOf(state.firstMeeting()),
                                playback.costText(trace.value(state.firstMeeting())),
                                playback.cellOf(state.bestMeeting()),
                                playback.costText(bestCost)));
    }
}
