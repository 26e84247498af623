package pathscope.ui.guide;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import pathscope.files.AtomicFile;
import pathscope.lesson.Lesson;
import pathscope.lesson.LessonFile;
import pathscope.ui.files.Saving;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Menus;
import pathscope.ui.kit.Shell;
import pathscope.ui.lab.LabDialog;
import pathscope.ui.model.Guide;

/** The Lessons menu. A clicker's two keys go from stop to stop while a lesson is open. */
public final class LessonActions {
    public final Action next;
    public final Action previous;
    public final Action predict;
    public final Action lab;

    private final Shell shell;
    private final Saving saving;
    private final Map<String, Lesson> bundled = new HashMap<>();

    public LessonActions(Shell shell) {
        this.shell = shell;
        this.saving = new Saving(shell);
        Guide guide = shell.session().guide();
        next = toStop("lessons.next", 1, "PAGE_DOWN");
        previous = toStop("lessons.previous", -1, "PAGE_UP");
        predict = Action.of("lessons.predict", () -> guide.setPredicting(!guide.isPredicting()), "P")
                .checkedWhen(guide::isPredicting)
                .when(() -> !shell.session().isComparing());
        lab = Action.of("lessons.lab", () -> LabDialog.show(shell), "Shortcut+L");
    }

    private Action toStop(String key, int by, String shortcut) {
        Guide guide = shell.session().guide();
        return Action.of(key, () -> saving.beforeDiscarding(() -> guide.goToStop(guide.stop() + by)), shortcut)
                .when(() -> guide.hasStop(guide.stop() + by));
    }

    public List<MenuItem> menuItems() {
        List<MenuItem> lessons = perLesson(
                id -> saving.beforeDiscarding(() -> shell.session().guide().begin(lesson(id))));
        return Menus.groups(
                lessons,
                Menus.items(List.of(next, previous)),
                List.of(Menus.submenu("lessons.copy", perLesson(this::saveCopy))),
                Menus.items(List.of(predict, lab)));
    }

    private List<MenuItem> perLesson(Consumer<String> action) {
        return LessonFile.BUNDLED.stream()
                .map(id -> Menus.item(lesson(id).title().inCurrentLanguage(), () -> action.accept(id)))
                .toList();
    }

    private Lesson lesson(String id) {
        return bundled.computeIfAbsent(id, LessonFile::bundled);
    }

    private void saveCopy(String id) {
        shell.pickTarget(
                id,
                LessonFile.EXTENSION,
                file -> shell.write(
                        file,
                        progress -> AtomicFile.writeText(file, out -> out.write(LessonFile.bundledText(id))),
                        () -> {}));
    }
}
