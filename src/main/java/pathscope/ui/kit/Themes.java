package pathscope.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.stage.Window;
import pathscope.render.Theme;

/** Dresses every window, dialog and pop-up in the current theme. */
public final class Themes {
    private static List<String> sheets = List.of();

    static {
        Window.getWindows().addListener((ListChangeListener<Window>)
                change -> Window.getWindows().forEach(Themes::dress));
    }

    private Themes() {}

    public static void apply(Theme theme) {
        Application.setUserAgentStylesheet(
                theme == Theme.DARK
                        ? new PrimerDark().getUserAgentStylesheetBSS()
                        : new PrimerLight().getUserAgentStylesheetBSS());
        sheets = Stream.of("window", theme.id())
                .map(name -> requireNonNull(Themes.class.getResource("/pathscope/ui/" + name + ".css"))
                        .toExternalForm())
                .toList();
        Window.getWindows().forEach(Themes::dress);
    }

    private static void dress(Window window) {
        if (window.getScene() != null) {
            dress(window.getScene());
        }
    }

    /** For a scene that is measured before it is shown. */
    public static void dress(Scene scene) {
        if (!scene.getStylesheets().equals(sheets)) {
            scene.getStylesheets().setAll(sheets);
        }
    }
}
