package pathscope.render;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Board;
import pathscope.grid.Cell;

/** Fills a pixel array with a layer's cells. The work depends on the picture's size, not on the map's. */
public final class CellRaster {
    private static final int THINNEST_TRAIL = 2;

    private @Nullable Stamp stamp;

    /** The cells alone, which need no font and no toolkit. */
    public static int[] ofBareMap(Board board, Viewport viewport, Palette palette) {
        int[] pixels = new int[viewport.width() * viewport.height()];
        new CellRaster().fill(new CellLayer(MapScene.of(board, Set.of()), viewport, palette, List.of()), pixels);
        return pixels;
    }

    /** {@code pixels} holds the viewport's rows, one after another. */
    public void fill(CellLayer layer, int[] pixels) {
        Viewport viewport = layer.viewport();
        Arrays.fill(
                pixels, 0, viewport.width() * viewport.height(), layer.palette().background());
        if (viewport.isShaped()) {
            stampCells(layer, pixels);
        } else {
            sampleCells(layer, pixels);
        }
        layer.trails().forEach(trail -> plot(layer, trail, pixels));
    }

    private void stampCells(CellLayer layer, int[] pixels) {
        Viewport viewport = layer.viewport();
        if (stamp == null || !stamp.suits(viewport, layer.palette())) {
            stamp = new Stamp(viewport, layer.palette());
        }
        Stamp shape = stamp;
        int rowHeight = (int) viewport.rowHeight();
        viewport.forEachVisible(cell -> {
            int[] source = shape.pixels(layer.colourOf(layer.terrain().index(cell)));
            int left =
                    viewport.left() + cell.x() * shape.width + (viewport.hex() ? (cell.y() & 1) * shape.width / 2 : 0);
            int top = viewport.top() + cell.y() * rowHeight;
            for (int y = Math.max(0, -top); y < Math.min(shape.height, viewport.height() - top); y++) {
                int from = Math.max(shape.from[y], -left);
                int length = Math.min(shape.to[y], viewport.width() - left) - from;
                if (length > 0) {
                    System.arraycopy(
                            source, y * shape.width + from, pixels, (top + y) * viewport.width() + left + from, length);
                }
            }
        });
    }

    /** Each pixel takes the colour of the cell under it; hexagons this small are drawn as bricks. */
    private static void sampleCells(CellLayer layer, int[] pixels) {
        Viewport viewport = layer.viewport();
        int width = viewport.width();
        Columns[] byParity = {new Columns(viewport, 0), new Columns(viewport, 1)};
        int previousRow = -1;
        for (int y = 0; y < viewport.height(); y++) {
            int row = viewport.rowAt(y + 0.5);
            if (row == previousRow && row >= 0) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
            } else if (row >= 0 && row < viewport.rows()) {
                sampleRow(layer, row * viewport.columns(), byParity[row & 1], pixels, y * width);
                previousRow = row;
            }
        }
    }

    private static void sampleRow(CellLayer layer, int firstCell, Columns columns, int[] pixels, int firstPixel) {
        int[] underPixel = columns.underPixel;
        for (int x = 0; x < underPixel.length; x++) {
            pixels[firstPixel + columns.firstPixel + x] = layer.colourOf(firstCell + underPixel[x]);
        }
    }

    /** The column under each pixel that a row of the map covers. */
    private static final class Columns {
        final int firstPixel;
        final int[] underPixel;

        Columns(Viewport viewport, int row) {
            int[] all = IntStream.range(0, viewport.width())
                    .map(x -> viewport.columnAt(x + 0.5, row))
                    .toArray();
            firstPixel = (int) Arrays.stream(all).filter(column -> column < 0).count();
            underPixel = Arrays.stream(all)
                    .filter(column -> column >= 0 && column < viewport.columns())
                    .toArray();
        }
    }

    private static void plot(CellLayer layer, CellLayer.Trail trail, int[] pixels) {
        Viewport viewport = layer.viewport();
        double cellWidth = viewport.cellWidth();
        double rowHeight = viewport.rowHeight();
        int size = Math.max(THINNEST_TRAIL, (int) Math.ceil(cellWidth));
        double[] lefts = {
            viewport.centreX(new Cell(0, 0)) - size / 2.0 + 0.5, viewport.centreX(new Cell(0, 1)) - size / 2.0 + 0.5
        };
        double firstTop = viewport.centreY(0) - size / 2.0 + 0.5;
        int stride = Math.max(1, (int) (1 / cellWidth));
        for (int i = 0; i < trail.cells().length; i += stride) {
            int row = layer.terrain().y(trail.cells()[i]);
            int left = (int) (lefts[row & 1] + layer.terrain().x(trail.cells()[i]) * cellWidth);
            int top = (int) (firstTop + row * rowHeight);
            for (int y = Math.max(top, 0); y < Math.min(top + size, viewport.height()); y++) {
                for (int x = Math.max(left, 0); x < Math.min(left + size, viewport.width()); x++) {
                    pixels[y * viewport.width() + x] = trail.colour();
                }
            }
        }
    }
}
