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
import pathscope.ui.files.UserFiles;
import pathscope.ui.kit.Action;
import pathscope.ui.kit.Menus;
import pathscope.ui.model.LessonProgress;
import pathscope.ui.model.Predicting;
import pathscope.ui.model.Session;

/** The Lessons menu. A clicker's two keys go from stop to stop while a lesson is open. */
public final class LessonActions {
    public final Action next;
    public final Action previous;
    public final Action predict;
    public final Action lab;

    private final LessonProgress progress;
    private final Consumer<Lesson> begin;
    private final UserFiles files;
    private final Saving saving;
    private final Map<String, Lesson> bundled = new HashMap<>();

    public LessonActions(Session session, Saving saving, UserFiles files, Runnable openLab) {
        this.progress = session.lesson;
        this.begin = session::begin;
        this.saving = saving;
        this.files = files;
        Predicting predicting = session.predicting;
        next = toStop("lessons.next", 1, "PAGE_DOWN");
        previous = toStop("lessons.previous", -1, "PAGE_UP");
        predict = Action.of("lessons.predict", () -> predicting.setOn(!predicting.isOn()), "P")
                .checkedWhen(predicting::isOn)
                .when(() -> !session.runs.isComparing());
        lab = Action.of("lessons.lab", openLab, "Shortcut+L");
    }

    private Action toStop(String key, int by, String shortcut) {

        return Action.of(key, () -> saving.beforeDiscarding(() -> progress.goToStop(progress.stop() + by)), shortcut)
                .when(() -> progress.hasStop(progress.stop() + by));
    }

    public List<MenuItem> menuItems() {
        List<MenuItem> lessons = perLesson(id -> saving.beforeDiscarding(() -> begin.accept(lesson(id))));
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
        files.pickTarget(
                id,
                LessonFile.EXTENSION,
                file -> files.write(
                        file,
                        done -> AtomicFile.writeText(file, out -> out.write(LessonFile.bundledText(id))),
                        () -> {}));
    }
}
