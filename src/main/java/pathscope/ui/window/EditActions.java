package pathscope.ui.window;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import pathscope.edit.Stroke;
import pathscope.grid.Terrain;
import pathscope.text.Named;
import pathscope.ui.files.NewMapDialog;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Menus;
import pathscope.ui.kit.Shell;
import pathscope.ui.map.Camera;
import pathscope.ui.map.MapEditor;
import pathscope.ui.model.Desk;
import pathscope.ui.model.Session;
import pathscope.ui.model.Setting;
import pathscope.ui.model.Tool;

/** The Edit menu, and editing from the keyboard. */
final class EditActions {
    private final List<Action> history;
    private final List<Action> tools;
    private final List<Action> strokes;
    private final List<Action> atCursor;
    private final List<Action> cursorMoves;
    private final Action resize;

    EditActions(Shell shell, MapEditor editor, Camera camera) {
        Session session = shell.session();
        Desk desk = session.desk();
        history = List.of(
                Action.of("edit.undo", session::undo, "Shortcut+Z")
                        .when(() -> session.document().history().canUndo() && !editor.isDrawing()),
                Action.of("edit.redo", session::redo, "Shortcut+Y", "Shortcut+Shift+Z")
                        .when(() -> session.document().history().canRedo() && !editor.isDrawing()));
        tools = List.of(
                choice("tool", desk.tool, Tool.INSPECT, "I"),
                choice("tool", desk.tool, Tool.WALL, "W"),
                choice("tool", desk.tool, Tool.ERASE, "E"),
                choice("tool", desk.tool, Tool.WEIGHT, "H"),
                Action.of(
                                "edit.nextWeight",
                                () -> desk.weight.set(
                                        desk.weight.get() == Terrain.MAX_WEIGHT ? 2 : desk.weight.get() + 1),
                                "Shift+H")
                        .when(() -> desk.tool.get() == Tool.WEIGHT));
        strokes = List.of(
                choice("stroke", desk.stroke, Stroke.BRUSH, "B"),
                choice("stroke", desk.stroke, Stroke.LINE, "L"),
                choice("stroke", desk.stroke, Stroke.RECTANGLE, "R"));
        atCursor = List.of(
                Action.of("edit.apply", editor::pressAtCursor, "ENTER")
                        .when(() -> desk.cursor.get().isPresent()),
                Action.of("edit.start", () -> editor.placeEndpoint(true), "S")
                        .when(() -> desk.inspected().isPresent()),
                Action.of("edit.goal", () -> editor.placeEndpoint(false), "G")
                        .when(() -> desk.inspected().isPresent()));
        cursorMoves = ViewActions.perArrow("cursor", "Alt+", (dx, dy) -> editor.moveCursor(dx, dy, camera));
        resize = Action.of("edit.resize", () -> NewMapDialog.resize(shell), "Shortcut+R");
    }

    private static <T extends Named> Action choice(String kind, Setting<T> setting, T value, String shortcut) {
        return Action.of(kind + "." + value.id(), () -> setting.set(value), shortcut)
                .checkedWhen(() -> setting.get().equals(value));
    }

    List<Action> all() {
        return Stream.of(history, tools, strokes, cursorMoves, atCursor, List.of(resize))
                .flatMap(List::stream)
                .toList();
    }

    List<MenuItem> menuItems() {
        return Menus.groups(
                Menus.items(history),
                Menus.items(tools),
                Menus.items(strokes),
                List.of(
                        Menus.submenu("edit.cursor", Menus.groups(Menus.items(cursorMoves), Menus.items(atCursor))),
                        resize.menuItem()));
    }
}
