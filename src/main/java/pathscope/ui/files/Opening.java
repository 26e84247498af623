package pathscope.ui.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pathscope.files.TextFiles;
import pathscope.generate.MapKind;
import pathscope.grid.Board;
import pathscope.grid.Tiling;
import pathscope.lesson.Lesson;
import pathscope.lesson.LessonFile;
import pathscope.mapfile.Example;
import pathscope.mapfile.MapFormat;
import pathscope.mapfile.MapReader;
import pathscope.mapfile.ParsedMap;
import pathscope.mapfile.Picture;
import pathscope.recording.RunFile;
import pathscope.run.Recording;
import pathscope.store.LegendMemory;
import pathscope.store.Recovery;
import pathscope.store.UserSettings;
import pathscope.text.BadInputException;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Jobs;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** Opens maps, pictures, recordings and lessons. Whatever fails or is cancelled leaves the open map as it was. */
public final class Opening {
    private static final int SEEDS = 100_000;

    private final Session session;
    private final Saving saving;
    private final UserFiles files;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final UserSettings settings;
    private final LegendMemory legends;
    private Runnable cancelLoad = () -> {};

    public Opening(Session session, Saving saving, UserFiles files, Dialogs dialogs, Jobs jobs, UserSettings settings) {
        this.session = session;
        this.saving = saving;
        this.files = files;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.settings = settings;
        this.legends = new LegendMemory(settings);
    }

    public void browse() {
        files.pickSource().ifPresent(this::open);
    }

    /** As typed on a command line: a path or an example's name. */
    public void open(String argument) {
        try {
            Example.named(argument).ifPresentOrElse(this::open, () -> open(Path.of(argument)));
        } catch (BadInputException | InvalidPathException problem) {
            dialogs.error(String.valueOf(problem.getMessage()));
        }
    }

    public void open(Path file) {
        load(TextFiles.nameOf(file), () -> {
            if (RunFile.isRunFile(file)) {
                Recording recording = RunFile.read(file);
                return () -> replaceWith(file, () -> session.replay(recording));
            }
            if (LessonFile.isLessonFile(file)) {
                Lesson lesson = LessonFile.read(file);
                return () -> replaceWith(file, () -> session.begin(lesson));
            }
            if (Picture.isPicture(file)) {
                Picture picture = Picture.read(file);
                return () -> ImportPreview.ofPicture(
                        dialogs, jobs, session.viewState, picture, (reading, board) -> accept(file, reading, board));
            }
            return interpret(file, MapReader.read(file));
        });
    }

    public void openText(String text) {
        String name = Ui.text("name.pasted");
        load(name, () -> interpret(null, MapReader.parse(name, text)));
    }

    public void open(Example example) {
        ParsedMap reading = example.read();
        Board board = reading.board();
        boolean isScene = example == Example.HEX_BAY || example == Example.HEX_DEMO || example == Example.MAP_TXT;
        replaceWith(null, () -> session.open(Document.Source.of(null, reading), board, isScene));
    }

    public void openRandomHex() {
        int seed = ThreadLocalRandom.current().nextInt(SEEDS);
        replaceWith(
                null,
                () -> session.open(
                        Document.Source.named(Ui.text("name.randomHex", seed)),
                        MapKind.randomHex(seed),
                        !session.document.board().rules().isHex()));
    }

    public void create() {
        NewMapDialog.create(
                dialogs,
                jobs,
                session.viewState,
                session.document.board().rules().tiling(),
                this);
    }

    public void openNew(String name, Board board) {
        replaceWith(null, () -> session.open(Document.Source.named(name), board, false));
    }

    /** Shows the preview again for the map that is open. */
    public void reinterpret() {
        Document.Source source = session.document.source();
        Path file = source.file();
        if (file != null) {
            load(source.name(), () -> {
                ParsedMap asRead = MapReader.read(file);
                return () -> ask(
                        file,
                        asRead,
                        asRead.with(requireNonNull(source.reading()).legend()),
                        session.document.board().rules().tiling());
            });
        } else {
            ParsedMap reading = requireNonNull(source.reading());
            ask(null, reading, reading, session.document.board().rules().tiling());
        }
    }

    public boolean canReinterpret() {
        ParsedMap reading = session.document.source().reading();
        return reading != null && reading.format() != MapFormat.PICTURE;
    }

    /** Offers back the edits of a window that crashed. */
    public void offerRecovery(Recovery recovery) {
        jobs.start(
                "",
                progress -> recovery.findOrphan(),
                found -> found.ifPresent(orphan -> dialogs.show(
                        "Pathscope",
                        Ui.withId("message", Ui.paragraph(Ui.text("recover.question"))),
                        "later",
                        new Dialogs.Answer(
                                "restore",
                                () -> load(Ui.text("name.recovered"), () -> {
                                    Board board = MapReader.read(orphan).board();
                                    return () -> replaceWith(null, () -> {
                                        session.recover(Document.Source.named(Ui.text("name.recovered")), board);
                                        recovery.forget(orphan);
                                    });
                                })),
                        new Dialogs.Answer("discard", () -> recovery.forget(orphan)))));
    }

    /** The reading happens in the background, and gives what to do with it on the FX thread. */
    private void load(String name, Supplier<Runnable> reading) {
        cancelLoad.run();
        cancelLoad =
                jobs.<Runnable>start(Ui.text("job.opening", name), progress -> reading.get(), Runnable::run)::cancel;
    }

    private Runnable interpret(@Nullable Path file, ParsedMap asRead) {
        boolean hasHeader = asRead.format() == MapFormat.PATHSCOPE;
        Optional<LegendMemory.Choice> choice =
                file == null || hasHeader ? Optional.empty() : legends.recall(file, asRead);
        ParsedMap reading =
                choice.map(remembered -> asRead.with(remembered.legend())).orElse(asRead);
        Tiling tiling =
                choice.map(LegendMemory.Choice::tiling).orElse(reading.rules().tiling());
        if (reading.needsAsking()) {
            return () -> ask(file, asRead, reading, tiling);
        }
        Board board = reading.board(reading.rules().with(tiling), null, null);
        return () -> {
            if (file != null && reading.format() == MapFormat.NUMBERS) {
                legends.remember(file, asRead, new LegendMemory.Choice(reading.legend(), tiling));
            }
            accept(file, reading, board);
        };
    }

    private void ask(@Nullable Path file, ParsedMap asRead, ParsedMap suggestion, Tiling tiling) {
        ImportPreview.ofSymbols(dialogs, jobs, session.viewState, suggestion, tiling, (chosen, board) -> {
            if (file != null) {
                legends.remember(
                        file,
                        asRead,
                        new LegendMemory.Choice(chosen.legend(), board.rules().tiling()));
            }
            accept(file, chosen, board);
        });
    }

    private void accept(@Nullable Path file, ParsedMap reading, Board board) {
        replaceWith(file, () -> {
            session.open(Document.Source.of(file, reading), board, false);
            reading.notes().stream().findFirst().ifPresent(dialogs::notice);
        });
    }

    private void replaceWith(@Nullable Path file, Runnable opening) {
        saving.beforeDiscarding(() -> {
            opening.run();
            if (file != null) {
                settings.addRecentFile(file);
            }
        });
    }
}
