package pathscope.ui.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import pathscope.files.TextFiles;
import pathscope.store.UserSettings;
import pathscope.ui.model.Document;
import pathscope.ui.model.Session;

/** What a feature may ask of the window around it. {@code notice} shows a line of good news for a moment. */
public record Shell(
        Session session,
        Dialogs dialogs,
        Jobs jobs,
        FilePicker picker,
        UserSettings settings,
        Consumer<String> notice) {

    /** Asks where to save, near the last file used. If the extension has to be added, it also asks before overwriting. */
    public void pickTarget(String suggestedName, String extension, Consumer<Path> write) {
        String name = suggestedName.replaceFirst("\\.[\\w-]{1,16}$", "").replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-");
        picker.toSave(name, extension, lastFile()).ifPresent(chosen -> {
            boolean complete = TextFiles.nameOf(chosen).toLowerCase(Locale.ROOT).endsWith("." + extension);
            Path file = complete ? chosen : chosen.resolveSibling(TextFiles.nameOf(chosen) + "." + extension);
            Document.Source source = session.document().source();
            if (source.reading() != null
                    && source.file() != null
                    && file.toAbsolutePath()
                            .normalize()
                            .equals(source.file().toAbsolutePath().normalize())) {
                dialogs.ask(
                        Ui.text("save.overImport", source.name()),
                        new Dialogs.Answer("replace", () -> write.accept(file)));
            } else if (!complete && Files.exists(file)) {
                dialogs.ask(
                        Ui.text("save.exists", TextFiles.nameOf(file)),
                        new Dialogs.Answer("replace", () -> write.accept(file)));
            } else {
                write.accept(file);
            }
        });
    }

    /** Writes a file in the background, and says so when it is done. */
    public void write(Path file, Consumer<DoubleConsumer> writing, Runnable afterwards) {
        String name = TextFiles.nameOf(file);
        jobs.start(
                Ui.text("job.writing", name),
                progress -> {
                    writing.accept(progress);
                    return file;
                },
                written -> {
                    notice.accept(Ui.text("notice.wrote", name));
                    afterwards.run();
                });
    }

    public @Nullable Path lastFile() {
        return settings.recentFiles().stream().findFirst().orElse(null);
    }
}
