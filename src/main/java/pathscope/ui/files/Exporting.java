package pathscope.ui.files;

import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import pathscope.export.ExportFormat;
import pathscope.export.ExportOptions;
import pathscope.export.Mirror;
import pathscope.export.Worksheet;
import pathscope.run.Run;
import pathscope.text.BadInputException;
import pathscope.trace.ExpansionLog;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Form;
import pathscope.ui.kit.Shell;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Desk;

/** Takes the run that is shown out of the window: to files, and to the clipboard. */
public record Exporting(Shell shell) {
    private static final double CLIPBOARD_SCALE = 2;

    public void export(ExportFormat format) {
        try {
            format.requireFits(shell.session().board().terrain());
        } catch (BadInputException refusal) {
            shell.dialogs().report(refusal);
            return;
        }
        if (format == ExportFormat.CSV || format == ExportFormat.POSTHOC || format == ExportFormat.RECORDING) {
            write(format, ExportOptions.atStep(ExportOptions.WHOLE_RUN));
            return;
        }
        Form form = new Form();
        TextField caption = form.add("field.caption", new TextField());
        caption.setPromptText(shell.session().document().source().name());
        boolean still = format == ExportFormat.PNG || format == ExportFormat.SVG;
        int shown = shell.session().track().playback().step();
        Supplier<Integer> step = still
                ? form.number("field.step", 0, 999_999_999, shown)::getValue
                : format == ExportFormat.HTML
                        ? form.number("field.steps", 1, Worksheet.MAX_ROWS, Worksheet.DEFAULT_ROWS)::getValue
                        : () -> ExportOptions.WHOLE_RUN;
        Supplier<Integer> percent = format == ExportFormat.HTML
                ? () -> 100
                : form.number("field.scale", 10, 10_000, format == ExportFormat.PNG ? 200 : 100)::getValue;
        Supplier<Integer> seconds = format == ExportFormat.GIF
                ? form.number("field.seconds", 1, 600, (int) ExportOptions.DEFAULT_SECONDS)::getValue
                : () -> 1;
        Supplier<Integer> frames = format == ExportFormat.GIF
                ? form.number("field.frames", 2, ExportOptions.MAX_FRAMES, ExportOptions.DEFAULT_FRAMES)::getValue
                : () -> 2;
        shell.dialogs()
                .show(
                        Ui.text("export." + format.id()).replace("…", ""),
                        form.node(),
                        "cancel",
                        new Dialogs.Answer(
                                "export",
                                () -> write(
                                        format,
                                        options(
                                                step.get(),
                                                percent.get() / 100.0,
                                                caption.getText(),
                                                frames.get(),
                                                seconds.get()))));
    }

    private ExportOptions options(int step, double scale, String caption, int frames, double seconds) {
        Desk desk = shell.session().desk();
        return new ExportOptions(step, scale, desk.palette(), desk.overlays.get(), caption, frames, seconds);
    }

    private void write(ExportFormat format, ExportOptions options) {
        Run run = shell.session().track().run();
        shell.pickTarget(
                run.setup().name(),
                format.extension(),
                file -> shell.write(
                        file, progress -> format.write(run.toRecording(), options, file, progress), () -> {}));
    }

    /** The mirror of the step shown; before the first step, of the whole run. */
    public void exportMirror() {
        Run run = shell.session().track().run();
        int position = shell.session().track().playback().position();
        boolean whole = shell.session().track().playback().step() == 0
                || shell.session().track().isAtEnd();
        shell.pickTarget(
                "mirror",
                "txt",
                file -> shell.write(
                        file,
                        progress -> {
                            ExpansionLog log = new ExpansionLog();
                            if (whole && (run.outcome().isEmpty() || run.trace().isCutShort())) {
                                run.setup().solve(log);
                            } else {
                                run.trace().replay(0, whole ? run.trace().size() : position, log);
                            }
                            Mirror.write(run.setup().board().terrain(), log, file);
                        },
                        () -> {}));
    }

    public void copyPicture() {
        Run run = shell.session().track().run();
        ExportOptions options = options(shell.session().track().playback().step(), CLIPBOARD_SCALE, "", 2, 1);
        shell.jobs()
                .start(
                        Ui.text("file.copyPicture"),
                        progress -> toImage(ExportFormat.picture(run.toRecording(), options)),
                        image -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                            shell.notice().accept(Ui.text("notice.copied"));
                        });
    }

    private static Image toImage(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        PixelFormat.getIntArgbInstance(),
                        picture.getRGB(0, 0, width, height, null, 0, width),
                        0,
                        width);
        return image;
    }
}
