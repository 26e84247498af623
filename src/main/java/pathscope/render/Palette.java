package pathscope.render;

import java.util.List;
import pathscope.grid.Terrain;
import pathscope.replay.Look;
import pathscope.trace.Cast;

/** The map's colours as ARGB. States differ in lightness and sides in hue. A grid line runs round bare floor, and a seam round any other cell. */
public record Palette(
        int background,
        int gridLine,
        int seam,
        int floor,
        int wall,
        int ink,
        int quietInk,
        int heavy,
        int path,
        int truePath,
        Side forward,
        Side backward,
        List<Integer> workers) {
    /** One search's three states. */
    public record Side(int closed, int open, int frontier) {}

    private static final List<Integer> DEEP =
            List.of(0xFF0067A5, 0xFFC25100, 0xFF00805E, 0xFFA8468C, 0xFF7A6A00, 0xFF5B4CC4, 0xFF4A5568, 0xFFB3203A);
    private static final List<Integer> BRIGHT =
            List.of(0xFF6FC1FF, 0xFFFFA45C, 0xFF4FD6A8, 0xFFF09AD6, 0xFFE0CF55, 0xFFB1A6FF, 0xFFC3CBD8, 0xFFFF8797);

    public static final Palette LIGHT = new Palette(
            0xFFF4F5F7,
            0xFFE3E7EC,
            0xFFFFFFFF,
            0xFFFFFFFF,
            0xFF2F3845,
            0xFF1B2430,
            0xFF5A687D,
            0xFF6B5B3E,
            0xFF6A1261,
            0xFF00A06B,
            new Side(0xFFD3E7F6, 0xFF6FB7E9, 0xFF0067A5),
            new Side(0xFFFBE5C6, 0xFFF2AE4A, 0xFFC25100),
            DEEP);

    public static final Palette DARK = new Palette(
            0xFF0D1117,
            0xFF0D1117,
            0xFF0D1117,
            0xFF1C222B,
            0xFF8A93A0,
            0xFFF0F3F6,
            0xFFA3AEBD,
            0xFF8C8468,
            0xFFFFE3FB,
            0xFF2BD99F,
            new Side(0xFF1B3F66, 0xFF2478D4, 0xFF9FD8FF),
            new Side(0xFF523514, 0xFFB06E0E, 0xFFFFD27A),
            BRIGHT);

    public static final Palette HIGH_CONTRAST = new Palette(
            0xFFFFFFFF,
            0xFF6B6B6B,
            0xFF6B6B6B,
            0xFFFFFFFF,
            0xFF000000,
            0xFF000000,
            0xFF000000,
            0xFF4D3F24,
            0xFFC4008F,
            0xFF007A4D,
            new Side(0xFFB0D8FF, 0xFF3D96F5, 0xFF0030B8),
            new Side(0xFFFFE3A0, 0xFFF59A00, 0xFF9E3500),
            DEEP);

    /** For printing: a white page, and lines that survive a photocopier. */
    public static final Palette PAPER = new Palette(
            Colours.WHITE,
            0xFF9AA3B0,
            0xFF9AA3B0,
            LIGHT.floor,
            LIGHT.wall,
            LIGHT.ink,
            LIGHT.ink,
            LIGHT.heavy,
            LIGHT.path,
            LIGHT.truePath,
            LIGHT.forward,
            LIGHT.backward,
            DEEP);

    public int lineAround(int colour) {
        return colour == floor ? gridLine : seam;
    }

    public Side side(int side) {
        return side == Cast.FORWARD ? forward : backward;
    }

    public int thread(Cast cast, int thread) {
        return cast.hasWorkers() ? workers.get(thread) : side(thread).frontier();
    }

    /** The colour of a {@link Look} on plain floor. Frontier is drawn over open, and open over closed. */
    public int ofLook(int look) {
        for (int side = 0; side < 2; side++) {
            if (Look.isFrontier(look, side)) {
                return side(side).frontier();
            }
        }
        for (int side = 0; side < 2; side++) {
            if (Look.state(look, side) == Look.OPEN) {
                return side(side).open();
            }
        }
        if (Look.state(look, Cast.FORWARD) == Look.CLOSED) {
            return forward.closed();
        }
        return Look.state(look, Cast.BACKWARD) == Look.CLOSED ? backward.closed() : floor;
    }

    /** Heavier cells are earthier, whatever their state. */
    public int withWeight(int colour, int weight) {
        if (weight <= Terrain.FLOOR) {
            return weight == Terrain.WALL ? wall : colour;
        }
        return Colours.blend(colour, heavy, 0.05 + 0.4 * (weight - 1) / (Terrain.MAX_WEIGHT - 1));
    }
}
