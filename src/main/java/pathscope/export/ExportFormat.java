package pathscope.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import pathscope.files.AtomicFile;
import pathscope.files.TextFiles;
import pathscope.grid.Terrain;
import pathscope.recording.RunFile;
import pathscope.run.Recording;
import pathscope.text.BadInputException;
import pathscope.text.Named;

/** What a run can be exported as. */
public enum ExportFormat implements Named {
    PNG("png"),
    SVG("svg"),
    GIF("gif"),
    CSV("csv"),
    HTML("html"),
    POSTHOC("trace.json"),
    RECORDING(RunFile.EXTENSION);

    private final String extension;

    ExportFormat(String extension) {
        this.extension = extension;
    }

    public static ExportFormat of(Path file) {
        String name = TextFiles.nameOf(file).toLowerCase(Locale.ROOT);
        String known =
                Arrays.stream(values()).map(format -> "." + format.extension).collect(Collectors.joining(", "));
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.extension))
                .findFirst()
                .orElseThrow(() -> new BadInputException(ExportOptions.MESSAGES.get("unknownFormat", file, known)));
    }

    /** The picture that {@link #PNG} would write. */
    public static BufferedImage picture(Recording recording, ExportOptions options) {
        return picture(new ExportJob(recording, options, done -> {}));
    }

    private static BufferedImage picture(ExportJob job) {
        Figure figure = Figure.ofLastStep(job);
        Java2dSurface surface = new Java2dSurface(figure.width(), figure.height());
        figure.paint(surface, job.scene(), job.status());
        job.report(0.5);
        return surface.image();
    }

    public String extension() {
        return extension;
    }

    /** How far the search must have gone. A recording holds the whole run, and a worksheet's key its result. */
    public int stepsNeeded(ExportOptions options) {
        return this == RECORDING || this == HTML ? ExportOptions.WHOLE_RUN : options.step();
    }

    /** Refuses a map that is too large for this format, before anyone waits for its search. */
    public void requireFits(Terrain terrain) {
        if (this == HTML) {
            Worksheet.requireFits(terrain, 0);
        }
    }

    /** Progress runs from 0 to 1. If it fails or its thread is interrupted, the file stays as it was. */
    public void write(Recording recording, ExportOptions options, Path file, DoubleConsumer progress) {
        ExportJob job = new ExportJob(recording, options, progress);
        switch (this) {
            case PNG -> AtomicFile.write(file, out -> writePng(picture(job), out));
            case SVG -> AtomicFile.writeText(file, out -> writeSvg(job, out));
            case GIF -> AtomicFile.write(file, out -> Animation.write(job, out));
            case CSV -> AtomicFile.writeText(file, out -> StepTable.writeCsv(job, out));
            case HTML -> AtomicFile.writeText(file, out -> Worksheet.write(job, out));
            case POSTHOC -> AtomicFile.writeText(file, out -> PosthocTrace.write(job, out));
            case RECORDING -> AtomicFile.write(file, out -> RunFile.write(recording, out, job::report));
        }
    }

    private static void writePng(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new javax.imageio.stream.MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    private static void writeSvg(ExportJob job, Writer out) throws IOException {
        Figure figure = Figure.ofLastStep(job);
        Markup.write(
                out,
                markup -> SvgSurface.draw(
                        markup,
                        figure.width(),
                        figure.height(),
                        surface -> figure.paint(surface, job.scene(), job.status())));
        job.report(1);
    }
}
