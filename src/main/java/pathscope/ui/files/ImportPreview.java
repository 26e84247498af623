package pathscope.ui.files;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pathscope.grid.Board;
import pathscope.grid.Tiling;
import pathscope.mapfile.ParsedMap;
import pathscope.mapfile.Picture;
import pathscope.mapfile.Role;
import pathscope.report.Names;
import pathscope.text.BadInputException;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Form;
import pathscope.ui.kit.Jobs;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.ViewState;

/** Shows a file as a map beside what its symbols, or its pixels, are taken to mean. Enter accepts. */
final class ImportPreview {
    private static final double CONTROLS_WIDTH = 320;

    private final Dialogs dialogs;
    private final Jobs jobs;
    private final BoardPreview preview;
    private final Form form = new Form();
    private final ComboBox<Tiling> tiling;

    /** Captures the controls' values; the supplier that it gives may run on any thread. */
    private Supplier<Supplier<ParsedMap>> choice = () -> {
        throw new IllegalStateException("Not shown yet");
    };

    private ImportPreview(Dialogs dialogs, Jobs jobs, ViewState viewState, Tiling firstTiling) {
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.preview = new BoardPreview(jobs, viewState);
        this.tiling = form.choice("field.grid", List.of(Tiling.values()), firstTiling, Names::of);
        tiling.setOnAction(event -> update());
    }

    static void ofSymbols(
            Dialogs dialogs,
            Jobs jobs,
            ViewState viewState,
            ParsedMap reading,
            Tiling tiling,
            BiConsumer<ParsedMap, Board> onAccept) {
        ImportPreview dialog = new ImportPreview(dialogs, jobs, viewState, tiling);
        SymbolChooser symbols = new SymbolChooser(reading, dialog::update);
        dialog.tiling.valueProperty().addListener((property, old, chosen) -> symbols.suggestFor(chosen));
        String why = reading.doubts().isEmpty()
                ? Ui.text("import.check")
                : reading.doubts().stream().limit(3).collect(Collectors.joining(" "));
        dialog.show(reading.name(), why, symbols.node(), onAccept, () -> {
            ParsedMap chosen = reading.with(symbols.legend());
            return () -> chosen;
        });
    }

    static void ofPicture(
            Dialogs dialogs, Jobs jobs, ViewState viewState, Picture picture, BiConsumer<ParsedMap, Board> onAccept) {
        ImportPreview dialog = new ImportPreview(dialogs, jobs, viewState, Tiling.SQUARE);
        Spinner<Integer> columns =
                dialog.form.number("field.columns", 1, picture.maxColumns(), picture.defaultColumns());
        Slider threshold = dialog.form.add("field.threshold", new Slider(1, 255, Picture.DEFAULT_THRESHOLD));
        CheckBox inverted = dialog.form.add("field.invert", new CheckBox());
        Stream.of(columns.valueProperty(), threshold.valueProperty(), inverted.selectedProperty())
                .forEach(value -> value.addListener(changed -> dialog.update()));
        dialog.show(Ui.text("import.picture"), Ui.text("import.pictureHint"), new Region(), onAccept, () -> {
            int width = columns.getValue();
            int darkerThan = (int) threshold.getValue();
            List<String> walls = List.of(inverted.isSelected() ? Picture.LIGHT : Picture.DARK);
            return () ->
                    picture.toReading(width, picture.rowsFor(width), darkerThan).withWalls(walls);
        });
    }

    private void show(
            String name,
            String why,
            Node details,
            BiConsumer<ParsedMap, Board> onAccept,
            Supplier<Supplier<ParsedMap>> newChoice) {
        choice = newChoice;
        VBox controls = Ui.column(Ui.withId("message", Ui.paragraph(why)), form.node(), details);
        controls.setPrefWidth(CONTROLS_WIDTH);
        HBox content = Ui.styled(new HBox(preview.node(), controls), "beside");
        Dialog<ButtonType> dialog =
                dialogs.show(Ui.text("import.title", name), content, "cancel", new Dialogs.Answer("open", () -> {
                    Supplier<ParsedMap> chosen = choice.get();
                    Tiling grid = tiling.getValue();
                    jobs.<Runnable>start(
                            Ui.text("job.opening", name),
                            progress -> {
                                ParsedMap reading = chosen.get();
                                Board board = boardOf(reading, grid);
                                return () -> onAccept.accept(reading, board);
                            },
                            Runnable::run);
                }));
        Dialogs.defaultButton(dialog).disableProperty().bind(preview.failed());
        Dialogs.defaultButton(dialog).requestFocus();
        update();
    }

    private void update() {
        Supplier<ParsedMap> chosen = choice.get();
        Tiling grid = tiling.getValue();
        preview.show(() -> boardOf(chosen.get(), grid));
    }

    private static Board boardOf(ParsedMap reading, Tiling grid) {
        for (Role marker : List.of(Role.START, Role.GOAL)) {
            if (reading.countOf(marker) > 1) {
                throw new BadInputException(Ui.text(
                        "import.repeated",
                        reading.countOf(marker),
                        Ui.text("role." + marker.kind().id())));
            }
        }
        return reading.board(reading.rules().with(grid), null, null);
    }
}
