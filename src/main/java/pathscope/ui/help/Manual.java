package pathscope.ui.help;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pathscope.ui.kit.Dialogs;
import pathscope.ui.kit.Ui;

/** The manual, offline: its pages on the left, and the chosen one on the right. */
public final class Manual {
    private final Map<String, ManualPage> pages = new HashMap<>();
    private final Map<String, Button> tabs = new LinkedHashMap<>();
    private final ScrollPane scrolling = Ui.withId("manual", Ui.growing(new ScrollPane()));
    private String shown = ManualPage.FIRST;

    private Manual() {
        for (ManualPage page : ManualPage.all()) {
            Button tab = Ui.styled(new Button(page.title()), "page-tab");
            tab.setOnAction(event -> follow(page.file()));
            pages.put(page.file(), page);
            tabs.put(page.file(), tab);
        }
        scrolling.setFitToWidth(true);
        scrolling.setFocusTraversable(true);
        scrolling.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    }

    public static void show(Dialogs dialogs) {
        new Manual().open(dialogs, ManualPage.FIRST);
    }

    public static void showGlossary(Dialogs dialogs) {
        new Manual().open(dialogs, ManualPage.GLOSSARY);
    }

    private void open(Dialogs dialogs, String file) {
        HBox content = Ui.styled(
                new HBox(Ui.styled(new VBox(tabs.values().toArray(Button[]::new)), "page-tabs"), scrolling), "beside");
        content.setPrefSize(dialogs.owner().getWidth() * 0.8, dialogs.owner().getHeight() * 0.66);
        dialogs.show(Ui.text("help.manual"), content, "close");
        follow(file);
    }

    private void follow(String link) {
        String[] fileAndAnchor = link.split("#", 2);
        shown = pages.containsKey(fileAndAnchor[0]) ? fileAndAnchor[0] : shown;
        PageView page = new PageView(Objects.requireNonNull(pages.get(shown)), this::follow);
        tabs.forEach((file, tab) -> Ui.mark(tab, "chosen", file.equals(shown)));
        scrolling.setContent(page.node());
        scrolling.applyCss();
        scrolling.layout();
        double hidden = page.node().getHeight() - scrolling.getViewportBounds().getHeight();
        double top = page.heading(fileAndAnchor[fileAndAnchor.length - 1])
                .map(Region::getLayoutY)
                .orElse(0.0);
        scrolling.setVvalue(Math.min(1, top / Math.max(1, hidden)));
        scrolling.requestFocus();
    }
}
