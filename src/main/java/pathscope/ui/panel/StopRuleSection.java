package pathscope.ui.panel;

import java.util.stream.Collectors;
import javafx.scene.control.Label;
import pathscope.narration.Sentences;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.text.Phrase;
import pathscope.trace.Trace;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** When the search may stop, with the numbers as they stand. */
final class StopRuleSection extends Section {
    private final Label conditions = Ui.withId("rule", Ui.paragraph("", "rule"));
    private final Label meaning = Ui.paragraph("", "quiet", "small");
    private final Label meetings = Ui.withId("meetings", Ui.paragraph("", "quiet", "small"));

    StopRuleSection(RunController runs, ViewState viewState) {
        super(runs, viewState, "section.stop");
        box.getChildren().addAll(conditions, meaning, meetings);
    }

    @Override
    protected boolean appliesTo(Playback playback) {
        return !playback.outline().stopRule().equals(Phrase.NONE);
    }

    @Override
    protected void show(Playback playback) {
        SearchState state = playback.state();
        Trace trace = playback.trace();
        // One condition is a formula, in large type; several are a checklist.
        boolean several = playback.outline().conditions().size() > 1;
        Ui.mark(conditions, "several", several);
        Ui.say(
                conditions,
                playback.outline().conditions().stream()
                        .map(condition -> Ui.text(
                                (several ? "check." : "stop.") + (state.holds(condition) ? "holds" : "fails"),
                                Sentences.of(playback, condition)))
                        .collect(Collectors.joining("\n")));
        meaning.setText(playback.outline().stopRule().toString());
        Ui.say(
                meetings,
                state.firstMeeting() == SearchState.NONE
                        ? ""
                        : Ui.text(
                                "stop.meetings",
                                playback.cellOf(state.firstMeeting()),
                                playback.costText(trace.g(state.firstMeeting())),
                                playback.cellOf(state.bestMeeting()),
                                playback.costText(trace.g(state.bestMeeting()))));
    }
}
