package pathscope.ui.window;

import java.nio.IntBuffer;
import javafx.geometry.Insets;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import pathscope.grid.Board;
import pathscope.render.CellRaster;
import pathscope.render.Palette;
import pathscope.render.Viewport;
import pathscope.ui.map.MapCanvas;

/** The map alone, about where it will be. Building the controls takes several times as long, so it comes first. */
final class FirstPicture extends Region {
    private static final Insets ROOM_FOR_CONTROLS = new Insets(76, 333, 190, 0);

    private final Board board;
    private final Palette palette;
    private final ImageView view = new ImageView();

    FirstPicture(Board board, Palette palette) {
        this.board = board;
        this.palette = palette;
        view.setY(ROOM_FOR_CONTROLS.getTop());
        getChildren().add(view);
    }

    @Override
    protected void layoutChildren() {
        int width = (int) (getWidth() - ROOM_FOR_CONTROLS.getRight());
        int height = (int) (getHeight() - ROOM_FOR_CONTROLS.getTop() - ROOM_FOR_CONTROLS.getBottom());
        if (width > 0 && height > 0) {
            int[] pixels = CellRaster.ofBareMap(
                    board, Viewport.fit(board, width, height, MapCanvas.MARGIN, Viewport.LARGEST_CELL), palette);
            view.setImage(new WritableImage(
                    new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance())));
        }
    }
}
