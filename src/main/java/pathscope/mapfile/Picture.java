package pathscope.mapfile;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.io.function.Uncheck;
import pathscope.files.TextFiles;
import pathscope.grid.Terrain;
import pathscope.text.BadInputException;

/** A floor plan or a drawn maze, as brightness from 0 to 255. Transparent counts as white. */
public final class Picture {
    public static final int DEFAULT_THRESHOLD = 128;
    public static final String LIGHT = "LIGHT";
    public static final String DARK = "DARK";

    private static final int DEFAULT_SIDE = 256;
    private static final int MAX_PIXELS_A_SIDE = 4 * Terrain.MAX_SIDE;
    private static final int WHITE = 255;
    private static final List<String> SYMBOLS = List.of(LIGHT, DARK);
    private static final List<byte[]> SIGNATURES =
            List.of(new byte[] {(byte) 0x89, 'P', 'N', 'G'}, new byte[] {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF});

    private final SourceName source;
    private final int width;
    private final int height;
    private final byte[] brightness;

    private Picture(SourceName source, BufferedImage image) {
        this.source = source;
        this.width = image.getWidth();
        this.height = image.getHeight();
        this.brightness = new byte[width * height];
        // Drawing, unlike getRGB, leaves a grey picture's levels as they are.
        BufferedImage strip = new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = strip.createGraphics();
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            graphics.drawImage(image, 0, -y, java.awt.Color.WHITE, null);
            strip.getRaster().getDataElements(0, 0, width, 1, row);
            for (int x = 0; x < width; x++) {
                brightness[y * width + x] = (byte)
                        ((299 * (row[x] >> 16 & WHITE) + 587 * (row[x] >> 8 & WHITE) + 114 * (row[x] & WHITE)) / 1000);
            }
        }
        graphics.dispose();
    }

    /** Whether a file starts like a PNG or a JPEG, whatever its name. */
    public static boolean isPicture(Path file) {
        return SIGNATURES.stream().anyMatch(signature -> TextFiles.startsWith(file, signature));
    }

    public static Picture read(Path file) {
        SourceName source = new SourceName(TextFiles.nameOf(file));
        Uncheck.run(() -> TextFiles.requireWithinLimit(file));
        try (ImageInputStream bytes = new FileImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(bytes).next();
            reader.setInput(bytes, true, true);
            int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
            if (longest > MAX_PIXELS_A_SIDE) {
                throw source.error("pictureTooLarge", MAX_PIXELS_A_SIDE);
            }
            int stride = (longest - 1) / Terrain.MAX_SIDE + 1;
            ImageReadParam parameters = reader.getDefaultReadParam();
            parameters.setSourceSubsampling(stride, stride, 0, 0);
            return new Picture(source, reader.read(0, parameters));
        } catch (BadInputException refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            // The decoders throw all kinds on a damaged file.
            throw source.error("badPicture");
        }
    }

    public int maxColumns() {
        return width;
    }

    public int defaultColumns() {
        return Math.max(1, Math.min(width, DEFAULT_SIDE * width / Math.max(width, height)));
    }

    /** The rows that keep the picture's proportions. */
    public int rowsFor(int columns) {
        return Math.max(1, (int) Math.round((double) height * columns / width));
    }

    /** A cell is a wall if it has enough pixels darker than the threshold for a line half across it: thin walls survive. */
    public ParsedMap toReading(int columns, int rows, int threshold) {
        byte[] cells = new byte[columns * rows];
        for (int row = 0; row < rows; row++) {
            int top = row * height / rows;
            int bottom = Math.max(top + 1, (row + 1) * height / rows);
            for (int column = 0; column < columns; column++) {
                int left = column * width / columns;
                int right = Math.max(left + 1, (column + 1) * width / columns);
                boolean dark =
                        2 * darkPixels(left, top, right, bottom, threshold) >= Math.min(right - left, bottom - top);
                cells[row * columns + column] = (byte) (dark ? 1 : 0);
            }
        }
        SymbolGrid grid = new SymbolGrid(columns, rows, cells, SYMBOLS);
        return new ParsedMap(source, MapFormat.PICTURE, grid, new Legend(Map.of(DARK, Role.WALL)), new Remarks());
    }

    private int darkPixels(int left, int top, int right, int bottom, int threshold) {
        int dark = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                dark += (brightness[y * width + x] & WHITE) < threshold ? 1 : 0;
            }
        }
        return dark;
    }
}
