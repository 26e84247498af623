package pathscope.ui.window;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pathscope.edit.Stroke;
import pathscope.grid.Terrain;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.RunController;
import pathscope.ui.model.Tool;
import pathscope.ui.model.ViewState;

/** The row under the menus, and a second one for the drawing options while a drawing tool is chosen. */
final class Toolbar implements View {
    private final RunController runs;
    private final ViewState viewState;
    private final List<View> parts;
    private final Button compare;
    private final HBox weights;
    private final HBox drawing;
    private final VBox rows;

    Toolbar(RunController runs, ViewState viewState, View pickers, ViewActions actions) {
        this.runs = runs;
        this.viewState = viewState;

        View tools =
                new Segments<>("tool", viewState.tool, List.of(Tool.values()), tool -> Ui.text("tool." + tool.id()));
        View strokes = new Segments<>(
                "stroke", viewState.stroke, List.of(Stroke.values()), stroke -> Ui.text("stroke." + stroke.id()));
        View weight = new Segments<>(
                "weight",
                viewState.weight,
                IntStream.rangeClosed(2, Terrain.MAX_WEIGHT).boxed().toList(),
                String::valueOf);
        parts = List.of(pickers, tools, strokes, weight);
        compare = Ui.button("view.compare", actions.compare::run);
        weights = Ui.row(Ui.label(Ui.text("tool.weight"), "quiet"), weight.node());
        drawing = Ui.styled(
                Ui.row(strokes.node(), weights, Ui.label(Ui.text("draw.hint"), "quiet")), "toolbar", "drawing");
        rows = new VBox(
                Ui.styled(
                        Ui.row(
                                pickers.node(),
                                tools.node(),
                                Ui.spacer(),
                                compare,
                                Ui.button("view.present", actions.present::run)),
                        "toolbar"),
                drawing);
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public void refresh() {
        parts.forEach(View::refresh);
        Ui.mark(compare, "chosen", runs.isComparing());
        Ui.show(drawing, viewState.tool.get() != Tool.INSPECT);
        Ui.show(weights, viewState.tool.get() == Tool.WEIGHT);
    }
}
