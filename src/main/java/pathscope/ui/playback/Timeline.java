package pathscope.ui.playback;

import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import pathscope.render.Surface;
import pathscope.replay.Playback;
import pathscope.trace.Trace;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.map.PaintedPane;
import pathscope.ui.model.RunController;
import pathscope.ui.model.TypeSize;
import pathscope.ui.model.ViewState;

/** A lane per thread, showing the recorded moves around the current position. A click goes there. */
public final class Timeline extends PaintedPane implements View {
    private static final int SPAN = 180;
    private static final int SHORTEST_SPAN = 16;

    private final RunController runs;
    private final ViewState viewState;
    private double zoom = 1;
    private int firstShown;

    public Timeline(RunController runs, ViewState viewState) {
        this.runs = runs;
        this.viewState = viewState;
        setId("timeline");
        setAccessibleText(Ui.text("timeline.accessible"));
        setCursor(Cursor.HAND);
        // A finger that drags along it also scrolls.
        setOnScroll(event -> zoom(event.isDirect() ? 1 : Math.pow(1.01, event.getDeltaY())));
        setOnMousePressed(this::seek);
        setOnMouseDragged(this::seek);
    }

    public void zoom(double factor) {
        double usual = SPAN;
        zoom = Math.max(
                usual / Math.max(usual, runs.track().trace().size() * 1.1),
                Math.min(usual / SHORTEST_SPAN, zoom * factor));
        viewState.changed();
    }

    private Lanes lanes() {
        Playback playback = runs.track().playback();
        int span = (int) (SPAN / zoom);
        // The window stays put while the position is inside it, so that a click does not move what was clicked.
        int lead = span / 16;
        firstShown = Math.max(
                0, Math.max(playback.position() + lead - span, Math.min(firstShown, playback.position() - lead)));
        firstShown = Math.min(firstShown, Math.max(0, playback.trace().size() + lead - span));
        return new Lanes(playback, viewState.palette(), firstShown, span, getWidth(), getHeight(), scale());
    }

    private double scale() {
        return viewState.typeSize().controls() / TypeSize.USUAL.controls();
    }

    private void seek(MouseEvent click) {
        Trace trace = runs.track().trace();
        int position = Math.max(0, Math.min(trace.size(), lanes().eventAt(click.getX()) + 1));
        runs.goToEvent(trace.endOfMove(position));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        int threads = runs.track().trace().outline().lanes().size();
        Ui.show(this, threads > 1 && !runs.isComparing() && viewState.timeline.get());
        double height = Lanes.heightFor(threads) * scale();
        setMinHeight(height);
        setPrefHeight(height);
        if (isVisible()) {
            repaint();
        }
    }

    @Override
    protected List<?> content() {
        Playback playback = runs.track().playback();
        return List.of(playback, playback.position(), playback.trace().size(), zoom, viewState.theme.get(), scale());
    }

    @Override
    protected void paint(Surface surface) {
        lanes().paint(surface);
    }
}
