package pathscope.ui.model;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pathscope.edit.Stroke;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;
import pathscope.render.Overlay;
import pathscope.render.Palette;
import pathscope.render.Theme;

/** How the user has arranged things: tools, overlays, and the cells that they are pointing at. */
public final class Desk {
    public final Setting<Tool> tool;
    public final Setting<Stroke> stroke;
    public final Setting<Integer> weight;
    public final Setting<Set<Overlay>> overlays;
    public final Setting<Theme> theme;
    public final Setting<Boolean> presenting;
    public final Setting<Boolean> timeline;

    /** The cell under the pointer, on the map or in an open list. */
    public final Setting<Optional<Cell>> hovered;

    /** The cell that was clicked, or that the keyboard has moved to. */
    public final Setting<Optional<Cell>> cursor;

    Desk(Theme firstTheme, Runnable onChange) {
        tool = new Setting<>(Tool.INSPECT, onChange);
        stroke = new Setting<>(Stroke.BRUSH, onChange);
        weight = new Setting<>(5, onChange);
        overlays = new Setting<>(Overlay.defaults(), onChange);
        theme = new Setting<>(firstTheme, onChange);
        presenting = new Setting<>(false, onChange);
        timeline = new Setting<>(true, onChange);
        hovered = new Setting<>(Optional.empty(), onChange);
        cursor = new Setting<>(Optional.empty(), onChange);
    }

    public Palette palette() {
        return theme.get().palette();
    }

    /** The cell to describe: the pointer's, or else the keyboard's. */
    public Optional<Cell> inspected() {
        return hovered.get().or(cursor::get);
    }

    /** What the current tool paints. */
    public int paint() {
        return tool.get() == Tool.WALL ? Terrain.WALL : tool.get() == Tool.WEIGHT ? weight.get() : Terrain.FLOOR;
    }

    public void toggle(Overlay overlay) {
        Set<Overlay> changed = new TreeSet<>(overlays.get());
        if (!changed.add(overlay)) {
            changed.remove(overlay);
        }
        overlays.set(changed);
    }
}
