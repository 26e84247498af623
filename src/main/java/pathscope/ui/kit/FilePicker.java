package pathscope.ui.kit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user for a file. */
public interface FilePicker {
    Optional<Path> toOpen(@Nullable Path near);

    /** The picker has asked before it names a file that exists. */
    Optional<Path> toSave(String suggestedName, String extension, @Nullable Path near);

    /** The platform's own dialogs. */
    static FilePicker over(Window owner) {
        return new FilePicker() {
            @Override
            public Optional<Path> toOpen(@Nullable Path near) {
                return Optional.ofNullable(chooser("picker.open", near).showOpenDialog(owner))
                        .map(File::toPath);
            }

            @Override
            public Optional<Path> toSave(String suggestedName, String extension, @Nullable Path near) {
                FileChooser chooser = chooser("picker.save", near);
                chooser.setInitialFileName(suggestedName + "." + extension);
                chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*." + extension, "*." + extension));
                return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
            }
        };
    }

    private static FileChooser chooser(String titleKey, @Nullable Path near) {
        FileChooser chooser = new FileChooser();
        Path folder = near == null ? null : near.toAbsolutePath().getParent();
        chooser.setTitle(Ui.text(titleKey));
        chooser.setInitialDirectory(
                folder != null && Files.isDirectory(folder)
                        ? folder.toFile()
                        : new File(System.getProperty("user.home", ".")));
        return chooser;
    }
}
