package pathscope.mapfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pathscope.grid.Rules;
import pathscope.testing.Boards;

class PictureTest {
    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void aThinGreyWallSurvivesShrinkingUnlessTheThresholdDropsIt(String format, @TempDir Path folder)
            throws IOException {
        BufferedImage image = new BufferedImage(
                100, 60, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < 6000; pixel++) {
            image.setRGB(
                    pixel % 100,
                    pixel / 100,
                    pixel % 100 == 50 && pixel < 3600 ? 0xFF505050 : format.equals("png") ? 0 : 0xFFFFFFFF);
        }
        Path file = folder.resolve("plan." + format);
        ImageIO.write(image, format, file.toFile());
        Picture picture = Picture.read(file);
        assertThat(Picture.isPicture(file)).isTrue();
        assertThat(picture.toReading(5, picture.rowsFor(5), 128).terrain())
                .isEqualTo(Boards.drawn(Rules.SQUARE, "..#..", "..#..", ".....").terrain());
        assertThat(picture.toReading(5, 3, 40).terrain().wallCount()).isZero();
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
        assertThatThrownBy(() -> Picture.read(file)).hasMessageContaining("damaged");
    }
}
