package pathscope.ui.map;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import pathscope.grid.Cell;
import pathscope.ui.model.Tool;
import pathscope.ui.model.ViewState;

/** What the mouse and the touchpad do on a map: hover, edit, pan, zoom and click. */
final class MapGestures {
    private static final double ZOOM_PER_PIXEL = 1.005;

    /** On a map of tiny cells, an endpoint's marker is what one grabs. */
    private static final double GRAB_RADIUS = 11;

    private final MapCanvas canvas;
    private final ViewState viewState;
    private final Camera camera;
    private final MapEditor editor;
    private Point2D last = Point2D.ZERO;
    private boolean editing;

    MapGestures(MapCanvas canvas, ViewState viewState, Camera camera, MapEditor editor) {
        this.canvas = canvas;
        this.viewState = viewState;
        this.camera = camera;
        this.editor = editor;
    }

    void install(Consumer<Cell> onClick) {
        canvas.setOnMouseMoved(this::hover);
        canvas.setOnMouseExited(event -> viewState.hovered.set(Optional.empty()));
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(event -> {
            if (editing) {
                editor.release();
            } else if (event.isStillSincePress()) {
                cellOnMap(event).ifPresent(onClick);
            }
        });
        canvas.setOnScroll(event -> zoom(Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()), event.getX(), event.getY()));
        canvas.setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
    }

    private void hover(MouseEvent event) {
        viewState.hovered.set(cellOnMap(event));
        canvas.setCursor(
                endpointAt(event).isPresent()
                        ? Cursor.OPEN_HAND
                        : viewState.tool.get() == Tool.INSPECT ? Cursor.DEFAULT : Cursor.CROSSHAIR);
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        if (editor.isDrawing()) {
            editor.release();
        }
        last = new Point2D(event.getX(), event.getY());
        editing = event.getButton() == MouseButton.PRIMARY
                && editor.press(endpointAt(event).orElseGet(() -> canvas.cellAt(event.getX(), event.getY())));
    }

    private void drag(MouseEvent event) {
        viewState.hovered.set(Optional.empty());
        if (editing) {
            editor.dragTo(canvas.cellAt(event.getX(), event.getY()));
        } else {
            Point2D by = new Point2D(event.getX(), event.getY()).subtract(last).multiply(canvas.density());
            camera.move(view -> view.panned(by.getX(), by.getY()));
            last = new Point2D(event.getX(), event.getY());
        }
    }

    private void zoom(double factor, double x, double y) {
        viewState.hovered.set(Optional.empty());
        camera.move(view -> view.zoomed(factor, x * canvas.density(), y * canvas.density()));
    }

    private Optional<Cell> cellOnMap(MouseEvent event) {
        return Optional.of(canvas.cellAt(event.getX(), event.getY()))
                .filter(cell -> editor.board().terrain().contains(cell.x(), cell.y()));
    }

    private Optional<Cell> endpointAt(MouseEvent event) {
        return Stream.of(editor.board().start(), editor.board().goal())
                .filter(end -> canvas.centreOf(end).distance(event.getX(), event.getY()) <= GRAB_RADIUS
                        || end.equals(canvas.cellAt(event.getX(), event.getY())))
                .findFirst();
    }
}
