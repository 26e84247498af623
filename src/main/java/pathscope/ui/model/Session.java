package pathscope.ui.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pathscope.grid.Board;
import pathscope.grid.Terrain;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.render.MapScene;
import pathscope.render.Theme;
import pathscope.run.Algorithm;
import pathscope.run.Player;
import pathscope.run.Recording;
import pathscope.run.Run;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.run.Track;
import pathscope.run.Workshop;
import pathscope.store.Recovery;
import pathscope.trace.Outcome;
import pathscope.trace.Progress;
import pathscope.trace.Trace;

/**
 * The state behind one window: the document, the searches being compared on it (usually one), and their runs. Any change
 * asks for a frame, in which the views read what they show from here.
 */
public final class Session {
    public static final int MAX_CONTENDERS = 4;

    /** A new run gets this long to catch up before it is shown, so that a drag does not flicker. */
    private static final long HOLD_NANOS = 70_000_000;

    private static final double SECONDS_TO_FILL_A_MAP = 30;

    private final Runnable requestFrame;
    private final Document document;
    private final Desk desk;
    private final Guide guide = new Guide(this);
    private final List<Workshop> workshops = new ArrayList<>();
    private List<Settings> contenders;
    private int selected;
    private double speed;
    private Player player;
    private boolean chasingResult;
    private long holdUntil;
    private boolean holding;

    public Session(Document.Source source, Board board, Theme theme, Recovery recovery, Runnable requestFrame) {
        this.requestFrame = requestFrame;
        this.document = new Document(source, board, recovery);
        this.desk = new Desk(theme, requestFrame);
        this.contenders = List.of(Settings.of(Algorithm.defaultFor(board.rules())));
        this.speed = speedFor(board);
        workshops.add(new Workshop());
        this.player = new Player(
                List.of(new Run(new Setup(source.name(), board, contenders.get(0)), workshops.get(0))), speed);
    }

    private static double speedFor(Board board) {
        return Math.max(2, (board.terrain().size() - board.terrain().wallCount()) / SECONDS_TO_FILL_A_MAP);
    }

    public Document document() {
        return document;
    }

    public Board board() {
        return document.board();
    }

    public Desk desk() {
        return desk;
    }

    public Guide guide() {
        return guide;
    }

    public Player player() {
        return player;
    }

    /** The track of the search that the toolbar sets. */
    public Track track() {
        return player.tracks().get(selected);
    }

    public Settings settings() {
        return contenders.get(selected);
    }

    public List<Settings> contenders() {
        return contenders;
    }

    public int selected() {
        return selected;
    }

    public boolean isComparing() {
        return contenders.size() > 1;
    }

    public double speed() {
        return speed;
    }

    public void changed() {
        requestFrame.run();
    }

    /** Opens a map. The search becomes the one that goes with its grid if that is asked for, or if the last map had its own. */
    public void open(Document.Source source, Board board, boolean withUsualSearch) {
        boolean usual = withUsualSearch || settings().algorithm() == Algorithm.defaultFor(board().rules());
        guide.leave();
        open(
                source,
                board,
                usual && !isComparing() ? List.of(settings().with(Algorithm.defaultFor(board.rules()))) : contenders);
    }

    public void open(Document.Source source, Board board, List<Settings> searches) {
        document.open(source, board, true);
        desk.cursor.set(Optional.empty());
        speed = speedFor(board);
        setContenders(searches, Math.min(selected, searches.size() - 1));
    }

    /** Opens edits that were never saved. */
    public void recover(Document.Source source, Board board) {
        open(source, board, false);
        document.open(source, board, false);
    }

    public void replay(Recording recording) {
        guide.leave();
        open(
                Document.Source.named(recording.setup().name()),
                recording.setup().board(),
                List.of(recording.setup().settings()));
        show(List.of(new Run(recording, workshops.get(0))));
    }

    public void markSaved(Document.Source source, Board written) {
        document.markSaved(source, written);
        changed();
    }

    /** Shows an edit that a gesture has not finished. */
    public void preview(Board edited) {
        if (!edited.equals(board())) {
            document.preview(edited);
            rerun();
        }
    }

    /** Ends a gesture, which is then one step of undo. */
    public void commit() {
        document.commit();
        changed();
    }

    public void edit(Board edited) {
        preview(edited);
        commit();
    }

    public void undo() {
        document.undo();
        rerun();
    }

    public void redo() {
        document.redo();
        rerun();
    }

    public void set(Settings settings) {
        List<Settings> changed = new ArrayList<>(contenders);
        changed.set(selected, settings);
        setContenders(changed, selected);
    }

    /** Takes effect from the next move, without starting again. */
    public void slow(Slowdown slowdown) {
        List<Settings> changed = new ArrayList<>(contenders);
        changed.set(selected, settings().with(slowdown));
        contenders = changed;
        track().run().slow(slowdown);
        changed();
    }

    public void setContenders(List<Settings> searches, int toSelect) {
        contenders = List.copyOf(searches);
        selected = toSelect;
        restart();
    }

    public void select(int contender) {
        selected = contender;
        changed();
    }

    public void setSpeed(double stepsPerSecond) {
        speed = stepsPerSecond;
        player.setSpeed(speed);
        changed();
    }

    /** Gives the player a command. */
    public void control(Consumer<Player> command) {
        chasingResult = false;
        command.accept(player);
        changed();
    }

    public void playOrPause() {
        if (player.isAtEnd()) {
            reset();
        }
        control(player.isPlaying() ? Player::pause : Player::play);
    }

    /** Starts afresh, so that a race can go another way. A recording only rewinds. */
    public void reset() {
        if (track().run().isReplayed()) {
            control(replay -> replay.goToStep(0));
        } else {
            restart();
        }
    }

    /** Whether the class may pick this thread to move next. */
    public boolean canMove(int thread) {
        Progress progress = track().playback().state().progress();
        return settings().schedule() == Schedule.MANUAL
                && !isComparing()
                && track().trace().cast().threads() > 1
                && !progress.isFinished()
                && (progress.ready() >> thread & 1) != 0;
    }

    /** Lets one thread make the next move. Anywhere but at the end of the trace, the run branches. */
    public void moveThread(int thread) {
        if (player.isBusy()) {
            // The choice must be about a moment that the class has seen.
            control(Player::pause);
            return;
        }
        Trace trace = track().trace();
        int position = track().playback().position();
        while (position < trace.size() && !trace.kind(position).startsMove()) {
            position++;
        }
        if (position == trace.size() && !track().run().isOver()) {
            track().run().dictate(thread);
        } else {
            int[] movers = IntStream.concat(Arrays.stream(trace.moversBefore(position)), IntStream.of(thread))
                    .toArray();
            show(List.of(new Run(setupOf(0), workshops.get(0), movers)));
        }
        int before = position;
        control(manual -> manual.followPast(before));
    }

    /** After an edit: a finished search shows its new result, and one under way is cancelled. */
    private void rerun() {
        boolean toResult = player.isAtEnd() || (chasingResult && player.isPlaying());
        restart();
        if (toResult) {
            player.goToEnd();
            chasingResult = true;
        }
    }

    private void restart() {
        contenders =
                contenders.stream().map(settings -> settings.fittedTo(board())).toList();
        while (workshops.size() < contenders.size()) {
            workshops.add(new Workshop());
        }
        workshops.subList(contenders.size(), workshops.size()).clear();
        Terrain terrain = board().terrain();
        desk.cursor.set(desk.cursor.get().filter(cell -> terrain.contains(cell.x(), cell.y())));
        desk.hovered.set(desk.hovered.get().filter(cell -> terrain.contains(cell.x(), cell.y())));
        show(IntStream.range(0, contenders.size())
                .mapToObj(i -> new Run(setupOf(i), workshops.get(i)))
                .toList());
    }

    private Setup setupOf(int contender) {
        return new Setup(document.source().name(), board(), contenders.get(contender));
    }

    private void show(List<Run> runs) {
        player.cancel();
        player = new Player(runs, speed);
        chasingResult = false;
        if (!holding) {
            holding = true;
            holdUntil = System.nanoTime() + HOLD_NANOS;
        }
        changed();
    }

    /** Moves on by one frame, and says whether the views should show it. */
    public boolean advance(double seconds) {
        player.advance(seconds);
        guide.advance();
        holding &= player.isBusy() && System.nanoTime() - holdUntil < 0;
        return !holding;
    }

    public boolean isBusy() {
        return player.isBusy() || guide.isBusy();
    }

    /** What one track's map shows now. */
    public MapScene sceneOf(Track track) {
        MapScene scene = MapScene.of(track.playback(), desk.overlays.get())
                .withMarks(desk.inspected().orElse(null), guide.marked());
        Outcome shortest =
                track.verdict().flatMap(track.run().setup()::routeToCompare).orElse(null);
        return track.outcome()
                .map(outcome -> scene.withResult(outcome, shortest))
                .orElse(scene);
    }

    public void close() {
        player.cancel();
    }
}
