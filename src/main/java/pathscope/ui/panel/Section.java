package pathscope.ui.panel;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import pathscope.render.Colours;
import pathscope.replay.Playback;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** A titled part of the side panel, shown only when it has something to say about the run. */
public abstract class Section implements View {
    protected final RunController runs;
    protected final ViewState viewState;
    protected final Label title = Ui.label("", "heading");
    protected final VBox box;

    protected Section(RunController runs, ViewState viewState, String key) {
        this.runs = runs;
        this.viewState = viewState;
        this.box = Ui.withId(key.replace('.', '-'), Ui.styled(new VBox(title), "section"));
        title.setText(Ui.text(key));
    }

    protected boolean appliesTo(Playback playback) {
        return true;
    }

    protected abstract void show(Playback playback);

    @Override
    public final Node node() {
        return box;
    }

    @Override
    public final void refresh() {
        Playback playback = runs.track().playback();
        Ui.show(box, appliesTo(playback));
        if (box.isVisible()) {
            show(playback);
        }
    }

    /** A style that makes a thread's colour available to the stylesheet. */
    protected final String tint(int thread) {
        return "-tint: " + Colours.hex(viewState.palette().lane(thread));
    }
}
