package pathscope.ui.map;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pathscope.edit.Stroke;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;
import pathscope.ui.model.Desk;
import pathscope.ui.model.Session;
import pathscope.ui.model.Tool;

/** Turns presses on cells, from the mouse or the keyboard, into edits. */
public final class MapEditor {
    private enum Grip {
        START,
        GOAL,
        PAINT
    }

    private final Session session;
    private final Desk desk;
    private Grip grip = Grip.PAINT;

    /** Where the gesture began, or for a brush where it last was. Null between gestures. */
    private @Nullable Cell anchor;

    public MapEditor(Session session) {
        this.session = session;
        this.desk = session.desk();
    }

    /** Returns whether the press began an edit. */
    boolean press(Cell cell) {
        Board board = session.board();
        boolean onEndpoint = (cell.equals(board.start()) || cell.equals(board.goal()))
                && !session.guide().isPredicting();
        if (!onEndpoint && desk.tool.get() == Tool.INSPECT) {
            return false;
        }
        grip = !onEndpoint ? Grip.PAINT : cell.equals(board.start()) ? Grip.START : Grip.GOAL;
        anchor = cell;
        dragTo(cell);
        return true;
    }

    void dragTo(Cell cell) {
        if (anchor == null) {
            return;
        }
        if (grip != Grip.PAINT) {
            session.preview(withEndpoint(grip == Grip.START, cell));
        } else if (desk.stroke.get() == Stroke.BRUSH) {
            session.preview(Stroke.BRUSH.paint(session.board(), anchor, cell, desk.paint()));
            anchor = cell;
        } else {
            session.preview(desk.stroke.get().paint(session.document().committed(), anchor, cell, desk.paint()));
        }
    }

    void release() {
        anchor = null;
        session.commit();
    }

    public boolean isDrawing() {
        return anchor != null;
    }

    /** Takes back the gesture under way. */
    public void abandon() {
        anchor = null;
        session.preview(session.document().committed());
    }

    private Board withEndpoint(boolean start, Cell cell) {
        Board board = session.board();
        return board.terrain().isFloor(cell)
                ? board.withEndpoints(start ? cell : board.start(), start ? board.goal() : cell)
                : board;
    }

    /** Puts the start or the goal on the cell being pointed at. */
    public void placeEndpoint(boolean start) {
        desk.inspected().ifPresent(cell -> session.edit(withEndpoint(start, cell)));
    }

    /** The cursor first appears on the start. */
    public void moveCursor(int dx, int dy, Camera camera) {
        Terrain terrain = session.board().terrain();
        Cell to = desk.cursor
                .get()
                .map(from -> new Cell(
                        Math.max(0, Math.min(terrain.width() - 1, from.x() + dx)),
                        Math.max(0, Math.min(terrain.height() - 1, from.y() + dy))))
                .orElse(session.board().start());
        desk.hovered.set(Optional.empty());
        desk.cursor.set(Optional.of(to));
        camera.move(view -> view.revealing(to));
        dragTo(to);
    }

    /** Paints or guesses at the cursor. A line or a rectangle takes one press for each end. */
    public void pressAtCursor() {
        Cell cell = desk.cursor.get().orElseThrow();
        if (session.guide().isPredicting() && desk.tool.get() == Tool.INSPECT) {
            session.guide().guess(cell);
        } else if (isDrawing() || (press(cell) && grip == Grip.PAINT && desk.stroke.get() == Stroke.BRUSH)) {
            release();
        }
    }
}
