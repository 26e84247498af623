package pathscope.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import pathscope.grid.Cell;
import pathscope.grid.Rules;
import pathscope.grid.Terrain;
import pathscope.narration.Sentences;
import pathscope.replay.CellStates;
import pathscope.replay.Entry;
import pathscope.replay.Playback;
import pathscope.trace.Tracer;

/** What is written and drawn inside cells that are large enough: weights, values, parent arrows and the search tree. */
final class CellDetails {
    private static final double SMALLEST_WITH_WEIGHT = 22;
    private static final double SMALLEST_WITH_ARROW = 18;
    private static final double SMALLEST_WITH_VALUE = 32;
    private static final double SMALLEST_WITH_SUM = 46;

    private final Surface surface;
    private final MapScene scene;
    private final CellLayer layer;
    private final Viewport viewport;
    private final Terrain terrain;
    private final double scale;
    private final double size;

    CellDetails(Surface surface, MapScene scene, CellLayer layer, double scale) {
        this.surface = surface;
        this.scene = scene;
        this.layer = layer;
        this.viewport = layer.viewport();
        this.terrain = layer.terrain();
        this.scale = scale;
        this.size = viewport.cellWidth();
    }

    void paintLinks() {
        Playback playback = scene.playback();
        boolean tree = scene.overlays().contains(Overlay.TREE) && viewport.isShaped();
        boolean arrows = scene.overlays().contains(Overlay.ARROWS) && size >= SMALLEST_WITH_ARROW * scale;
        if (playback == null || !(tree || arrows)) {
            return;
        }
        List<double[]> branches = new ArrayList<>();
        Map<Integer, List<double[]>> arrowsByInk = new TreeMap<>();
        viewport.forEachVisible(cell -> {
            int index = terrain.index(cell);
            int parent = playback.state().code(index) == CellStates.UNSEEN
                    ? Tracer.NO_CELL
                    : playback.parentOf(layerShown(playback, index), index);
            if (parent != Tracer.NO_CELL && tree) {
                branches.add(branch(terrain.cell(parent), cell));
            }
            if (parent != Tracer.NO_CELL && arrows) {
                arrowsByInk
                        .computeIfAbsent(Colours.inkOn(layer.colourOf(index)), ink -> new ArrayList<>())
                        .add(arrow(cell, terrain.cell(parent)));
            }
        });
        surface.lines(
                branches, new Surface.Pen(layer.palette().quietInk(), Math.max(1, Math.min(size / 14, 2 * scale))));
        arrowsByInk.forEach((ink, heads) -> surface.lines(heads, new Surface.Pen(ink, Math.max(1.2, size / 32))));
    }

    private double[] branch(Cell parent, Cell child) {
        Rules rules = scene.board().rules();
        Cell corner = rules.isHex() || scene.isAnyAngle() ? parent : rules.cornerOfJump(parent, child);
        return Stream.of(parent, corner, child)
                .distinct()
                .flatMapToDouble(cell -> DoubleStream.of(viewport.centreX(cell), viewport.centreY(cell.y())))
                .toArray();
    }

    /** An arrowhead near the cell's edge, pointing at its parent. */
    private double[] arrow(Cell cell, Cell parent) {
        double x = viewport.centreX(cell);
        double y = viewport.centreY(cell.y());
        double angle = Math.atan2(viewport.centreY(parent.y()) - y, viewport.centreX(parent) - x);
        double tipX = x + Math.cos(angle) * size * 0.43;
        double tipY = y + Math.sin(angle) * size * 0.43;
        double barb = Math.max(size * 0.13, 4.5 * scale);
        return new double[] {
            tipX - Math.cos(angle - 0.7) * barb,
            tipY - Math.sin(angle - 0.7) * barb,
            tipX,
            tipY,
            tipX - Math.cos(angle + 0.7) * barb,
            tipY - Math.sin(angle + 0.7) * barb
        };
    }

    void paintNumbers() {
        Playback playback = scene.overlays().contains(Overlay.VALUES) && size >= SMALLEST_WITH_VALUE * scale
                ? scene.playback()
                : null;
        boolean weights = terrain.isWeighted() && size >= SMALLEST_WITH_WEIGHT * scale;
        if (playback == null && !weights) {
            return;
        }
        Set<Integer> onRoute = onVisibleRoute();
        viewport.forEachVisible(cell -> {
            int index = terrain.index(cell);
            boolean isEndpoint = cell.equals(scene.board().start())
                    || cell.equals(scene.board().goal());
            boolean hasValue =
                    playback != null && !isEndpoint && playback.state().code(index) != CellStates.UNSEEN;
            if (playback != null && hasValue) {
                playback.entryOf(layerShown(playback, index), index)
                        .ifPresent(entry -> paintValue(
                                playback,
                                entry,
                                onRoute.contains(index) || scene.overlays().contains(Overlay.TREE)));
            }
            if (weights && terrain.weight(index) > Terrain.FLOOR) {
                boolean aside = hasValue || isEndpoint;
                write(
                        cell,
                        (aside ? "×" : "") + terrain.weight(index),
                        aside ? -0.33 : 0,
                        aside ? 0.24 : 0.42,
                        false,
                        Colours.inkOn(layer.colourOf(index)));
            }
        });
    }

    private Set<Integer> onVisibleRoute() {
        int firstCell = terrain.index(0, viewport.rowAt(0) - 1);
        int lastCell = terrain.index(0, viewport.rowAt(viewport.height()) + 2);
        return Stream.of(scene.outcome(), scene.truePath())
                .filter(Objects::nonNull)
                .flatMapToInt(route -> Arrays.stream(scene.cellsUnder(route.path())))
                .filter(cell -> cell >= firstCell && cell < lastCell)
                .boxed()
                .collect(Collectors.toSet());
    }

    private void paintValue(Playback playback, Entry entry, boolean onLine) {
        Cell cell = entry.cell();
        int colour = layer.colourOf(terrain.index(cell));
        Optional<String> sum =
                Sentences.terms(playback, entry, "").filter(unused -> size >= SMALLEST_WITH_SUM * scale && !onLine);
        if (onLine) {
            // The line passes behind the number.
            surface.circle(viewport.centreX(cell), viewport.centreY(cell.y()), size * 0.27, colour);
        }
        write(cell, playback.keyText(entry), sum.isPresent() ? -0.04 : 0, 0.31, true, Colours.inkOn(colour));
        sum.ifPresent(terms -> write(cell, terms, 0.22, 0.19, false, Colours.inkOn(colour)));
    }

    /** {@code drop} and {@code height} are shares of the cell; long text is set smaller to fit. */
    private void write(Cell cell, String text, double drop, double height, boolean bold, int ink) {
        double fitted = Math.max(1, Math.floor(size * Math.min(height, 1.25 / text.length())));
        surface.text(
                text,
                viewport.centreX(cell),
                viewport.centreY(cell.y()) + drop * size,
                new Surface.Type(ink, fitted, bold, Surface.Anchor.MIDDLE));
    }

    private static int layerShown(Playback playback, int cell) {
        return playback.state().coding().leadingLayer(playback.state().code(cell));
    }
}
