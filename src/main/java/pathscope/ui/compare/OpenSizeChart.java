package pathscope.ui.compare;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import pathscope.player.Track;
import pathscope.render.Palette;
import pathscope.render.Surface;
import pathscope.replay.OpenSizes;
import pathscope.ui.kit.Ui;
import pathscope.ui.map.PaintedPane;
import pathscope.ui.model.RunController;
import pathscope.ui.model.ViewState;

/** Each compared search's open size against the shared clock. */
final class OpenSizeChart extends PaintedPane {
    private static final double TOP = 18;
    private static final double BOTTOM = 18;
    private static final double RIGHT = 14;

    private final RunController runs;
    private final ViewState viewState;
    private List<Track> tracks = List.of();
    private List<OpenSizes> series = List.of();

    OpenSizeChart(RunController runs, ViewState viewState) {
        this.runs = runs;
        this.viewState = viewState;
        setId("open-chart");
        setMinHeight(170);
        setAccessibleText(Ui.text("compare.chart"));
    }

    @Override
    protected List<?> content() {
        return List.of(
                runs.tracks(),
                runs.tracks().stream().map(track -> track.playback().position()).toList(),
                viewState.theme.get());
    }

    @Override
    protected void paint(Surface surface) {
        if (!tracks.equals(runs.tracks())) {
            tracks = runs.tracks();
            series = tracks.stream().map(track -> new OpenSizes(track.trace())).toList();
        }
        int steps = 1;
        int peak = 1;
        for (int i = 0; i < tracks.size(); i++) {
            OpenSizes sizes = series.get(i);
            sizes.extendTo(tracks.get(i).playback().furthest());
            steps = Math.max(
                    steps, tracks.get(i).trace().stepAt(tracks.get(i).playback().furthest()));
            // The series is sampled, so it may miss the peak that the table shows.
            peak = Math.max(peak, tracks.get(i).playback().state().peakOpenCount());
            peak = Math.max(
                    peak,
                    IntStream.range(0, sizes.points()).map(sizes::sizeAt).max().orElse(1));
        }
        Palette palette = viewState.palette();
        double floor = getHeight() - BOTTOM;
        double across = (getWidth() - RIGHT) / steps;
        double up = (floor - TOP) / peak;
        Surface.Type axis = new Surface.Type(palette.quietInk(), 11, false, Surface.Anchor.START);
        surface.box(0, TOP, getWidth() - RIGHT, floor - TOP, 0, palette.background());
        surface.text(Integer.toString(peak), 0, TOP / 2, axis);
        surface.text(Ui.text("compare.axis", steps), 0, floor + BOTTOM / 2, axis);
        surface.box(runs.step() * across, TOP, 1, floor - TOP, 0, palette.ink());
        for (int i = 0; i < series.size(); i++) {
            OpenSizes sizes = series.get(i);
            double[] line = IntStream.range(0, sizes.points())
                    .boxed()
                    .flatMapToDouble(
                            point -> DoubleStream.of(sizes.stepOf(point) * across, floor - sizes.sizeAt(point) * up))
                    .toArray();
            if (line.length > 0) {
                int colour = palette.workers().get(i);
                surface.lines(List.of(line), new Surface.Pen(colour, 2));
                surface.text(
                        ComparisonSection.letterOf(i),
                        line[line.length - 2] + 3,
                        line[line.length - 1],
                        new Surface.Type(colour, 12, true, Surface.Anchor.START));
            }
        }
    }
}
