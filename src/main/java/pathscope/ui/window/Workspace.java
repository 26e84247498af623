package pathscope.ui.window;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pathscope.ui.compare.ComparisonSection;
import pathscope.ui.compare.MapGrid;
import pathscope.ui.guide.LessonActions;
import pathscope.ui.guide.LessonBanner;
import pathscope.ui.guide.PredictBanner;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Shell;
import pathscope.ui.kit.Ui;
import pathscope.ui.kit.View;
import pathscope.ui.map.Camera;
import pathscope.ui.map.LegendView;
import pathscope.ui.map.MapEditor;
import pathscope.ui.model.Desk;
import pathscope.ui.model.Session;
import pathscope.ui.model.Tool;
import pathscope.ui.panel.SidePanel;
import pathscope.ui.playback.RunActions;
import pathscope.ui.playback.Timeline;
import pathscope.ui.playback.TransportBar;

/** Everything inside the window, in one language. */
final class Workspace {
    /** While a run plays, text changes this often; faster could not be read, and costs a layout each time. */
    private static final long TEXT_INTERVAL_NANOS = 100_000_000;

    final FileActions files;
    final Keyboard keyboard;

    private final Shell shell;
    private final Session session;
    private final BorderPane root = Ui.styled(new BorderPane(), "workspace");
    private final MapGrid maps;
    private final View timeline;
    private final List<View> text;
    private final View explanation;
    private final Node top;
    private final Node status;
    private final Button leavePresenting;
    private @Nullable ComparisonSection comparison;
    private View side;
    private long textShownAt;

    Workspace(Shell shell, Scene scene, Camera camera, Runnable requestQuit, Runnable onLanguageChange) {
        this.shell = shell;
        this.session = shell.session();
        MapEditor editor = new MapEditor(session);
        Timeline lanes = new Timeline(session);
        RunActions run = new RunActions(session);
        LessonActions lessons = new LessonActions(shell);
        EditActions edit = new EditActions(shell, editor, camera);
        ViewActions view = new ViewActions(shell, camera, lanes, onLanguageChange);
        files = new FileActions(shell, requestQuit);
        maps = new MapGrid(session, camera, editor);
        timeline = lanes;
        explanation = SidePanel.explaining(shell);
        side = explanation;
        MenuStrip menus = new MenuStrip(shell, files, edit, view, run, lessons);
        keyboard =
                new Keyboard(scene, menus.bar, menus.keyedActions(Action.of("escape", () -> escape(editor), "ESCAPE")));

        View toolbar = new Toolbar(session, view);
        View lesson = new LessonBanner(shell, lessons);
        View predict = new PredictBanner(session);
        View legend = new LegendView(session);
        TransportBar transport = new TransportBar(session, run);
        View statusLine = new StatusLine(shell, files);
        text = List.of(toolbar, lesson, predict, legend, transport, statusLine);
        leavePresenting = Ui.button("view.leavePresenting", view.present::run, "small", "flat");
        transport.append(leavePresenting);
        top = Ui.styled(new VBox(menus.bar, toolbar.node()), "top");
        status = statusLine.node();
        VBox centre = new VBox(
                lesson.node(),
                predict.node(),
                maps.node(),
                legend.node(),
                Ui.styled(new VBox(transport.node(), lanes), "bottom"));
        centre.setMinSize(0, 0);
        root.setTop(top);
        root.setCenter(centre);
        root.setRight(side.node());
        root.setBottom(status);
        // A click leaves the keys with the run; only Tab gives them to a control.
        root.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (!(scene.getFocusOwner() instanceof MenuButton) && !(scene.getFocusOwner() instanceof MenuBar)) {
                maps.focus();
            }
        });
    }

    Parent root() {
        return root;
    }

    void focusMap() {
        maps.focus();
    }

    /** Backs out of one thing at a time. */
    private void escape(MapEditor editor) {
        Desk desk = session.desk();
        if (editor.isDrawing()) {
            editor.abandon();
        } else if (desk.presenting.get()) {
            desk.presenting.set(false);
        } else {
            desk.cursor.set(Optional.empty());
            desk.tool.set(Tool.INSPECT);
        }
        maps.focus();
    }

    void refresh() {
        maps.refresh();
        long now = System.nanoTime();
        if (session.isBusy() && now - textShownAt < TEXT_INTERVAL_NANOS) {
            return;
        }
        textShownAt = now;
        boolean presenting = session.desk().presenting.get();
        if (presenting == top.isVisible()) {
            maps.focus();
        }
        Ui.mark(root, "presenting", presenting);
        Ui.show(top, !presenting);
        Ui.show(status, !presenting);
        Ui.show(leavePresenting, presenting);
        chooseSide();
        side.refresh();
        timeline.refresh();
        text.forEach(View::refresh);
    }

    private void chooseSide() {
        if (session.isComparing() == (comparison != null)) {
            return;
        }
        close();
        comparison = session.isComparing() ? new ComparisonSection(shell) : null;
        side = comparison == null ? explanation : new SidePanel(List.of(comparison));
        root.setRight(side.node());
    }

    void close() {
        if (comparison != null) {
            comparison.close();
        }
    }
}
