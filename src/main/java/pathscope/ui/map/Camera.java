package pathscope.ui.map;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Board;
import pathscope.render.Viewport;

/** The zoom and pan that one or more panes share. Until the user moves it, it fits the whole map. */
public final class Camera {
    private static final double LARGEST_FITTED_CELL = 120;

    private final Runnable onMove;
    private @Nullable Viewport moved;
    private @Nullable Viewport latest;

    public Camera(Runnable onMove) {
        this.onMove = onMove;
    }

    Viewport viewportFor(Board board, int width, int height, double margin, double density) {
        if (moved != null && !moved.shows(board)) {
            moved = null;
        }
        latest = moved == null
                ? Viewport.fit(board, width, height, margin * density, LARGEST_FITTED_CELL * density)
                : moved.resized(width, height);
        return latest;
    }

    public void fit() {
        moved = null;
        onMove.run();
    }

    public void move(UnaryOperator<Viewport> movement) {
        if (latest != null) {
            Viewport next = movement.apply(latest);
            moved = next.equals(latest) ? moved : next;
            latest = next;
            onMove.run();
        }
    }

    public void zoom(double factor) {
        move(view -> view.zoomed(factor, view.width() / 2.0, view.height() / 2.0));
    }
}
