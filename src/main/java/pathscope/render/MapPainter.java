package pathscope.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import pathscope.grid.Cell;
import pathscope.grid.Terrain;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.trace.Operation;
import pathscope.trace.Outcome;

/** Paints a scene on any surface: the cells, then routes, then the marks on top. */
public final class MapPainter {
    private static final double SMALLEST_PROBED = 26;

    private final Surface surface;
    private final MapScene scene;
    private final Viewport viewport;
    private final Palette palette;

    /** Pixels per point, for the things that keep their size at any zoom. */
    private final double scale;

    private final Terrain terrain;
    private final double cell;

    private MapPainter(Surface surface, MapScene scene, Viewport viewport, Palette palette, double scale) {
        this.surface = surface;
        this.scene = scene;
        this.viewport = viewport;
        this.palette = palette;
        this.scale = scale;
        this.terrain = scene.board().terrain();
        this.cell = viewport.cellWidth();
    }

    public static void paint(Surface surface, MapScene scene, Viewport viewport, Palette palette, double scale) {
        new MapPainter(surface, scene, viewport, palette, scale).paint();
    }

    private void paint() {
        Playback playback = scene.playback();
        List<CellLayer.Trail> routes = routes();
        CellLayer layer = new CellLayer(scene, viewport, palette, viewport.isShaped() ? List.of() : routes);
        surface.cells(layer);
        CellDetails details = new CellDetails(surface, scene, layer, scale);
        details.paintLinks();
        if (viewport.isShaped()) {
            routes.forEach(this::paintRoute);
        }
        details.paintNumbers();
        Stream.concat(scene.marked().stream(), Stream.ofNullable(scene.inspected()))
                .forEach(this::paintOutline);
        if (playback != null && playback.cast().hasTwoSides()) {
            paintMeetings(playback);
        }
        paintEndpoint(scene.board().goal(), "G", palette.backward().frontier());
        paintEndpoint(scene.board().start(), "S", palette.forward().frontier());
        if (playback != null
                && playback.cast().hasWorkers()
                && !playback.state().progress().isFinished()
                && cell >= SMALLEST_PROBED * scale) {
            paintProbes(playback);
        }
        if (scene.overlays().contains(Overlay.RULERS)) {
            Rulers.paint(surface, viewport, palette, scale);
        }
    }

    private List<CellLayer.Trail> routes() {
        List<CellLayer.Trail> routes = new ArrayList<>();
        Playback playback = scene.playback();
        if (scene.outcome() != null) {
            routes.add(new CellLayer.Trail(scene.outcome().path(), palette.path()));
        }
        if (scene.truePath() != null) {
            routes.add(new CellLayer.Trail(scene.truePath().path(), palette.truePath()));
        }
        if (playback != null && scene.inspected() != null) {
            for (int side = 0; side < playback.cast().sides(); side++) {
                routes.add(
                        new CellLayer.Trail(playback.routeTo(side, terrain.index(scene.inspected())), palette.ink()));
            }
        }
        return routes;
    }

    private void paintRoute(CellLayer.Trail route) {
        List<double[]> lines = Polylines.through(route.cells(), terrain, viewport);
        double width = Math.max(2, Math.min(cell / 4, 7 * scale));
        if (route.colour() == palette.path()) {
            surface.lines(lines, new Surface.Pen(route.colour(), width));
        } else {
            surface.lines(
                    lines,
                    new Surface.Pen(
                            route.colour(),
                            Math.max(1.5, width * (route.colour() == palette.ink() ? 0.35 : 0.65)),
                            true));
        }
    }

    private void paintOutline(Cell marked) {
        double[] corners = viewport.outline(marked, Math.min(0, cell / 2 - 5 * scale));
        double[] closed = Arrays.copyOf(corners, corners.length + 2);
        System.arraycopy(corners, 0, closed, corners.length, 2);
        // Two tones, so that it shows on a wall as well as on floor.
        surface.lines(List.of(closed), new Surface.Pen(palette.floor(), 5.5 * scale));
        surface.lines(List.of(closed), new Surface.Pen(palette.ink(), 2.5 * scale));
    }

    /** The first touch is marked T, and the best meeting so far M. */
    private void paintMeetings(Playback playback) {
        SearchState state = playback.state();
        if (state.firstMeeting() != SearchState.NONE) {
            paintBadge(
                    playback.cellOf(state.firstMeeting()), "T", palette.floor(), palette.ink(), markerRadius() * 0.9);
        }
        Outcome outcome = scene.outcome();
        if (outcome != null) {
            outcome.meetings().forEach(meeting -> paintEndpoint(terrain.cell(meeting.cell()), "M", palette.path()));
        } else if (state.bestMeeting() != state.firstMeeting()) {
            paintEndpoint(playback.cellOf(state.bestMeeting()), "M", palette.path());
        }
    }

    private double markerRadius() {
        return Math.max(10 * scale, cell * 0.28);
    }

    private void paintEndpoint(Cell place, String letter, int colour) {
        paintBadge(place, letter, colour, palette.floor(), markerRadius());
    }

    private void paintBadge(Cell place, String letter, int fill, int rim, double radius) {
        paintBadge(
                viewport.centreX(place), viewport.centreY(place.y()), letter, fill, rim, Colours.inkOn(fill), radius);
    }

    private void paintBadge(double x, double y, String label, int fill, int rim, int ink, double radius) {
        surface.circle(x, y, radius + 1.6 * scale, rim);
        surface.circle(x, y, radius, fill);
        surface.text(label, x, y, new Surface.Type(ink, radius * 1.3, true, Surface.Anchor.MIDDLE));
    }

    /** Each worker's number sits on the edge that it looked across; it is filled if the worker changed the lists. */
    private void paintProbes(Playback playback) {
        for (int worker = 0; worker < playback.cast().threads(); worker++) {
            int probe = playback.state().currentProbe(worker);
            if (probe != SearchState.NONE) {
                Cell from = playback.cellOf(probe);
                Cell to = playback.probedCell(probe);
                int colour = palette.workers().get(worker);
                int fill = Operation.ofCode(playback.trace().detail(probe)).changesLists() ? colour : palette.floor();
                paintBadge(
                        (viewport.centreX(from) + viewport.centreX(to)) / 2,
                        (viewport.centreY(from.y()) + viewport.centreY(to.y())) / 2,
                        Integer.toString(worker),
                        fill,
                        fill == colour ? palette.floor() : colour,
                        fill == colour ? Colours.inkOn(colour) : colour,
                        Math.max(6 * scale, cell * 0.125));
            }
        }
    }
}
