package pathscope.ui.map;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import pathscope.render.ColourKey;
import pathscope.render.Colours;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.model.Session;

/** The key to the map's colours. */
public final class LegendView implements View {
    private final Session session;
    private final FlowPane pane = Ui.withId("legend", Ui.styled(new FlowPane(), "legend"));
    private List<ColourKey> shown = List.of();

    public LegendView(Session session) {
        this.session = session;
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void refresh() {
        // The search with the most to explain speaks for all that are compared.
        List<ColourKey> keys = session.player().tracks().stream()
                .map(track ->
                        ColourKey.of(session.sceneOf(track), session.desk().palette()))
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        if (!keys.equals(shown)) {
            shown = keys;
            pane.getChildren().setAll(keys.stream().map(LegendView::entry).toList());
        }
    }

    private static Label entry(ColourKey key) {
        Label swatch = Ui.label(key.letter(), "swatch", key.letter().isEmpty() ? "square" : "round");
        swatch.setStyle("-swatch: " + Colours.hex(key.colour()) + "; -fx-text-fill: "
                + Colours.hex(Colours.inkOn(key.colour())));
        return Ui.styled(new Label(key.label(), swatch), "quiet");
    }
}
