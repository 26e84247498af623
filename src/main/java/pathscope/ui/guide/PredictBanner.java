package pathscope.ui.guide;

import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import pathscope.lesson.Prediction;
import pathscope.replay.Words;
import pathscope.trace.Cast;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.Guide;
import pathscope.ui.model.Session;

/** The question, the last guess's explanation and the score. */
public final class PredictBanner implements View {
    private final Session session;
    private final Label question = Ui.withId("question", Ui.label("", "headline"));
    private final Label score = Ui.withId("score", Ui.unsqueezed(Ui.label("", "headline")));
    private final Label explanation = Ui.withId("explanation", Ui.paragraph("", "caption", "verdict"));
    private final VBox banner;

    public PredictBanner(Session session) {
        this.session = session;
        this.banner = Ui.styled(
                new VBox(
                        Ui.row(
                                question,
                                Ui.spacer(),
                                score,
                                Ui.button("predict.stop", () -> session.guide().setPredicting(false), "small", "flat")),
                        explanation),
                "banner");
    }

    @Override
    public Node node() {
        return banner;
    }

    @Override
    public void refresh() {
        Guide guide = session.guide();
        Ui.show(banner, guide.isPredicting());
        if (!guide.isPredicting() || session.isBusy()) {
            return;
        }
        Cast cast = session.track().trace().cast();
        OptionalInt side = guide.sideToGuess();
        question.setText(
                side.isEmpty()
                        ? Ui.text("predict.over")
                        : cast.hasTwoSides()
                                ? Ui.text("predict.side", Words.thread(cast, side.getAsInt()))
                                : Ui.text("predict.question"));
        score.setText(Ui.text("predict.score", guide.rightGuesses(), guide.guesses()));
        explanation.setText(guide.lastGuess().map(Prediction::explanation).orElse(Ui.text("predict.hint")));
        Ui.mark(explanation, "good", guide.lastGuess().filter(Prediction::right).isPresent());
        Ui.mark(
                explanation,
                "bad",
                guide.lastGuess().filter(guess -> !guess.right()).isPresent());
    }
}
