package pathscope.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import pathscope.files.TextFiles;
import pathscope.grid.Board;
import pathscope.mapfile.SaveFormat;
import pathscope.store.LegendMemory;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Shell;
import pathscope.ui.kit.Ui;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** Saves the document, and stands between unsaved edits and anything that would discard them. */
public record Saving(Shell shell) {
    public void beforeDiscarding(Runnable proceed) {
        Document document = shell.session().document();
        shell.session().commit();
        if (document.hasUnsavedEdits()) {
            shell.dialogs()
                    .ask(
                            Ui.text("save.question", document.source().name()),
                            new Dialogs.Answer("save", () -> save(proceed)),
                            new Dialogs.Answer("discard", proceed));
        } else {
            proceed.run();
        }
    }

    public void save(Runnable afterwards) {
        shell.session()
                .document()
                .source()
                .ownFile()
                .ifPresentOrElse(
                        file -> write(SaveFormat.PATHSCOPE, file, afterwards),
                        () -> saveAs(SaveFormat.PATHSCOPE, afterwards));
    }

    public void saveAs(SaveFormat format, Runnable afterwards) {
        Runnable pick = () -> shell.pickTarget(
                shell.session().document().source().name(),
                format.extension(),
                file -> write(format, file, afterwards));
        List<SaveFormat.Loss> losses = format.losses(shell.session().board());
        if (losses.isEmpty()) {
            pick.run();
        } else {
            String lost = losses.stream().map(loss -> "• " + loss.describe()).collect(Collectors.joining("\n"));
            shell.dialogs().ask(Ui.text("save.loses", lost), new Dialogs.Answer("saveAnyway", pick));
        }
    }

    private void write(SaveFormat format, Path file, Runnable afterwards) {
        Session session = shell.session();
        Board board = session.board();
        Document.Source source = session.document().source();
        shell.write(file, progress -> format.save(board, file), () -> {
            shell.settings().addRecentFile(file);
            if (format == SaveFormat.MAP_TXT) {
                new LegendMemory(shell.settings())
                        .rememberSaved(
                                file,
                                new LegendMemory.Choice(
                                        SaveFormat.mapTxtLegend(), board.rules().tiling()));
            }
            // A copy that dropped something has not saved the edits; and another map may have been opened meanwhile.
            if (format.losses(board).isEmpty() && session.document().source().equals(source)) {
                session.markSaved(new Document.Source(TextFiles.nameOf(file), file, null), board);
            }
            afterwards.run();
        });
    }
}
