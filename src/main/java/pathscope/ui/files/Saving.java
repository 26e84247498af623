package pathscope.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import pathscope.files.TextFiles;
import pathscope.grid.Board;
import pathscope.mapfile.SaveFormat;
import pathscope.store.LegendMemory;
import pathscope.store.UserSettings;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Document;
import pathscope.ui.model.Editing;

/** Saves the document, and stands between unsaved edits and anything that would discard them. */
public record Saving(Editing editing, UserFiles files, Dialogs dialogs, UserSettings settings) {
    public void beforeDiscarding(Runnable proceed) {
        Document document = editing.document();
        editing.commit();
        if (document.hasUnsavedEdits()) {
            dialogs.ask(
                    Ui.text("save.question", document.source().name()),
                    new Dialogs.Answer("save", () -> save(proceed)),
                    new Dialogs.Answer("discard", proceed));
        } else {
            proceed.run();
        }
    }

    public void save(Runnable afterwards) {
        editing.document()
                .source()
                .ownFile()
                .ifPresentOrElse(
                        file -> write(SaveFormat.PATHSCOPE, file, afterwards),
                        () -> saveAs(SaveFormat.PATHSCOPE, afterwards));
    }

    public void saveAs(SaveFormat format, Runnable afterwards) {
        Runnable pick = () -> files.pickTarget(
                editing.document().source().name(), format.extension(), file -> write(format, file, afterwards));
        List<SaveFormat.Loss> losses = format.losses(editing.board());
        if (losses.isEmpty()) {
            pick.run();
        } else {
            String lost = losses.stream().map(loss -> "• " + loss.describe()).collect(Collectors.joining("\n"));
            dialogs.ask(Ui.text("save.loses", lost), new Dialogs.Answer("saveAnyway", pick));
        }
    }

    private void write(SaveFormat format, Path file, Runnable afterwards) {

        Board board = editing.board();
        Document.Source source = editing.document().source();
        files.write(file, progress -> format.save(board, file), () -> {
            settings.addRecentFile(file);
            if (format == SaveFormat.MAP_TXT) {
                new LegendMemory(settings)
                        .rememberSaved(
                                file,
                                new LegendMemory.Choice(
                                        SaveFormat.mapTxtLegend(), board.rules().tiling()));
            }
            // A copy that dropped something has not saved the edits; and another map may have been opened meanwhile.
            if (format.losses(board).isEmpty() && editing.document().source().equals(source)) {
                editing.markSaved(new Document.Source(TextFiles.nameOf(file), file, null), board);
            }
            afterwards.run();
        });
    }
}
