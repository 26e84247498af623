package pathscope.ui.guide;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pathscope.lesson.Activity;
import pathscope.lesson.Stop;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.LessonProgress;

/** A lesson's caption, above the map, with the way to the next stop. */
public final class LessonBanner implements View {
    private final LessonProgress progress;
    private final Label title = Ui.label("", "heading");
    private final Label caption = Ui.withId("caption", Ui.paragraph("", "caption"));
    private final Map<Button, Action> buttons = new LinkedHashMap<>();
    private final Button lab;
    private final ScrollPane scrolling = new Caption(caption);
    private final VBox banner;

    public LessonBanner(LessonProgress progress, LessonActions actions) {
        this.progress = progress;
        lab = Ui.button("lessons.lab", actions.lab::run, "small");
        buttons.put(Ui.button("lesson.previous", actions.previous::run, "small"), actions.previous);
        buttons.put(Ui.button("lesson.next", actions.next::run, "small", "accent"), actions.next);
        HBox header = Ui.row(title, Ui.spacer(), lab);
        header.getChildren().addAll(buttons.keySet());
        header.getChildren().add(Ui.button("lesson.leave", progress::leave, "small", "flat"));
        caption.textProperty().addListener(changed -> scrolling.setVvalue(0));
        banner = Ui.styled(new VBox(header, scrolling), "banner");
    }

    @Override
    public Node node() {
        return banner;
    }

    @Override
    public void refresh() {
        Ui.show(banner, progress.lesson().isPresent());
        progress.lesson().ifPresent(lesson -> {
            Stop stop = lesson.stops().get(progress.stop());
            title.setText(Ui.text(
                    "lesson.title",
                    lesson.title().inCurrentLanguage(),
                    progress.stop() + 1,
                    lesson.stops().size()));
            Ui.say(caption, stop.caption().inCurrentLanguage());
            Ui.show(lab, stop.activity() instanceof Activity.Lab);
            buttons.forEach(
                    (button, action) -> button.setDisable(!action.enabled().getAsBoolean()));
        });
    }

    /** As tall as its text, until that would crowd the map; then it scrolls. */
    private static final class Caption extends ScrollPane {
        private static final double LARGEST_SHARE_OF_WINDOW = 0.22;

        Caption(Label text) {
            super(text);
            setFitToWidth(true);
            setHbarPolicy(ScrollBarPolicy.NEVER);
            setMinHeight(USE_PREF_SIZE);
            text.textProperty().addListener(changed -> requestLayout());
        }

        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }

        @Override
        protected double computePrefHeight(double width) {
            return Math.min(
                    Math.ceil(getContent().prefHeight(width)) + 1, getScene().getHeight() * LARGEST_SHARE_OF_WINDOW);
        }
    }
}
