package pathscope.export;

import java.io.IOException;
import java.io.OutputStream;

/** A run as a looping GIF, painted and written one frame at a time. */
final class Animation {
    /** In hundredths of a second. Browsers slow down anything shorter than two. */
    private static final int SHORTEST_FRAME = 2;

    private static final int PAUSE_ON_RESULT = 200;

    private Animation() {}

    static void write(ExportJob job, OutputStream out) throws IOException {
        Figure figure = Figure.ofLastStep(job);
        Java2dSurface surface = new Java2dSurface(figure.width(), figure.height());
        int steps = job.lastStep();
        int hundredths = (int) Math.round(job.options.seconds() * 100);
        int last = Math.min(Math.min(job.options.frames() - 1, hundredths / SHORTEST_FRAME), steps);
        job.playback.seek(job.trace.endOfStep(0));
        try (GifEncoder gif = new GifEncoder(out, figure.width(), figure.height())) {
            for (int frame = 0; frame <= last; frame++) {
                job.report((double) frame / (last + 1));
                job.playback.advanceTo(job.trace.endOfStep((int) ((long) steps * frame / Math.max(last, 1))));
                figure.paint(surface, job.scene(), job.status());
                gif.add(
                        surface.pixels(),
                        frame == last ? PAUSE_ON_RESULT : hundredths * (frame + 1) / last - hundredths * frame / last);
            }
            gif.finish();
        }
    }
}
