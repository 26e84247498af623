package pathscope.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import pathscope.grid.Board;
import pathscope.grid.Cell;
import pathscope.testing.Boards;

class CellRasterTest {
    @Test
    void thePixelAtACellsCentreHasItsColourAtAnyZoomAndPan() {
        SplittableRandom random = new SplittableRandom(1);
        CellRaster raster = new CellRaster();
        int[] pixels = new int[300 * 200];
        for (Board board : Boards.random(2, 300, 60)) {
            Viewport viewport = Viewport.fit(board, 300, 200, 8, 64)
                    .zoomed(random.nextDouble(1, 6), random.nextInt(300), random.nextInt(200))
                    .panned(random.nextInt(-90, 90), random.nextInt(-90, 90));
            raster.fill(new CellLayer(MapScene.of(board, Set.of()), viewport, Palette.LIGHT, List.of()), pixels);
            for (int index = 0; index < board.terrain().size(); index++) {
                Cell cell = board.terrain().cell(index);
                double x = viewport.centreX(cell);
                double y = viewport.centreY(cell.y());
                assertThat(viewport.cellAt(x, y)).isEqualTo(cell);
                if (x >= 0 && y >= 0 && x < 300 && y < 200) {
                    assertThat(pixels[((int) y) * 300 + (int) x])
                            .isEqualTo(Palette.LIGHT.withWeight(
                                    Palette.LIGHT.floor(), board.terrain().weight(index)));
                }
            }
        }
    }
}
