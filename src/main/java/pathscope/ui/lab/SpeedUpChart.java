package pathscope.ui.lab;

import java.util.List;
import java.util.stream.DoubleStream;
import pathscope.grid.Direction;
import pathscope.lab.SpeedLab;
import pathscope.render.Colours;
import pathscope.render.Palette;
import pathscope.render.Surface;
import pathscope.text.Numbers;
import pathscope.ui.kit.Ui;
import pathscope.ui.map.PaintedPane;

/** Speed-up against threads, with each point's spread, the ideal line and the machine's core count. */
final class SpeedUpChart extends PaintedPane {
    private static final double LEFT = 44;
    private static final double RIGHT = 210;
    private static final double TOP = 22;
    private static final double BOTTOM = 40;

    private final List<SpeedLab.Result> results;
    private final int cores;
    private final Palette palette;

    SpeedUpChart(List<SpeedLab.Result> results, int cores, Palette palette) {
        this.results = results;
        this.cores = cores;
        this.palette = palette;
        setId("speed-up-chart");
        setAccessibleText(Ui.text("lab.title"));
    }

    @Override
    protected List<?> content() {
        return List.copyOf(results);
    }

    private int mostThreads() {
        return Math.max(
                Math.max(Direction.COUNT, cores),
                results.stream().mapToInt(SpeedLab.Result::threads).max().orElse(1));
    }

    private int highest() {
        return (int) Math.ceil(Math.max(
                cores + 1,
                results.stream().mapToDouble(SpeedLab.Result::most).max().orElse(1)));
    }

    private double x(double threads) {
        return LEFT + (threads - 0.5) / mostThreads() * (getWidth() - LEFT - RIGHT);
    }

    private double y(double speedUp) {
        return getHeight() - BOTTOM - speedUp / highest() * (getHeight() - TOP - BOTTOM);
    }

    @Override
    protected void paint(Surface surface) {
        paintFrame(surface);
        for (SpeedLab.Experiment experiment : SpeedLab.Experiment.values()) {
            int place = List.of(SpeedLab.Experiment.values()).indexOf(experiment);
            int colour = palette.workers().get(place);
            List<SpeedLab.Result> series = results.stream()
                    .filter(result -> result.experiment() == experiment)
                    .toList();
            // Two experiments both have a point at two threads.
            double nudge = experiment == SpeedLab.Experiment.SIDES ? 10 : 0;
            double[] line = series.stream()
                    .flatMapToDouble(result -> DoubleStream.of(x(result.threads()), y(result.speedUp())))
                    .toArray();
            if (series.size() > 1) {
                surface.lines(List.of(line), new Surface.Pen(colour, 2));
            }
            series.forEach(result -> paintPoint(surface, result, x(result.threads()) + nudge, colour));
            surface.circle(getWidth() - RIGHT + 20, TOP + 10 + 24 * place, 5, colour);
            surface.text(
                    experiment.title(),
                    getWidth() - RIGHT + 32,
                    TOP + 10 + 24 * place,
                    new Surface.Type(colour, 13, true, Surface.Anchor.START));
        }
    }

    private void paintFrame(Surface surface) {
        Surface.Type centred = new Surface.Type(palette.quietInk(), 12, false, Surface.Anchor.MIDDLE);
        Surface.Type starting = new Surface.Type(palette.quietInk(), 12, false, Surface.Anchor.START);
        double width = getWidth() - LEFT - RIGHT;
        surface.box(
                LEFT,
                y(1),
                width,
                y(0) - y(1),
                0,
                Colours.blend(palette.background(), palette.backward().frontier(), 0.1));
        // A pale band, because the points at this many threads put their labels on it.
        surface.box(x(cores) - 3, TOP, 6, y(0) - TOP, 0, Colours.blend(palette.background(), palette.ink(), 0.15));
        surface.text(Ui.text("lab.slowerZone"), LEFT + width + 8, y(0.5), starting);
        for (int times = 0; times <= highest(); times += 1 + highest() / 10) {
            surface.box(LEFT, y(times), width, 1, 0, Colours.blend(palette.background(), palette.ink(), 0.2));
            surface.text(times + "×", LEFT / 2, y(times), centred);
        }
        for (int threads = 1; threads <= mostThreads(); threads += 1 + mostThreads() / 20) {
            surface.text(Integer.toString(threads), x(threads), y(0) + 12, centred);
        }
        surface.text(Ui.text("lab.threads"), LEFT + width / 2, y(0) + 30, centred);
        int idealEnd = Math.min(highest(), mostThreads());
        surface.lines(
                List.of(new double[] {x(1), y(1), x(idealEnd), y(idealEnd)}),
                new Surface.Pen(palette.quietInk(), 1.5, true));
        surface.text(Ui.text("lab.ideal"), x(idealEnd) + 6, y(idealEnd) + 10, starting);
        surface.text(Ui.text("lab.cores", cores), x(cores), TOP / 2, centred);
    }

    private void paintPoint(Surface surface, SpeedLab.Result result, double x, int colour) {
        double low = y(result.least());
        double high = y(result.most());
        surface.lines(
                List.of(new double[] {x, low, x, high}, new double[] {x - 4, low, x + 4, low}, new double[] {
                    x - 4, high, x + 4, high
                }),
                new Surface.Pen(colour, 1.5));
        surface.circle(x, y(result.speedUp()), 4.5, colour);
        boolean below = result.experiment() == SpeedLab.Experiment.SIDES && result.least() > 0.4;
        surface.text(
                Numbers.brief(result.speedUp()) + "×",
                x + (below ? 14 : 0),
                below ? low + 12 : high - 12,
                new Surface.Type(colour, 12, true, Surface.Anchor.MIDDLE));
    }
}
