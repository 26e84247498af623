package pathscope.ui.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Cell;
import pathscope.lesson.Lesson;
import pathscope.lesson.Stop;
import pathscope.run.Setup;

/** The open lesson, if there is one, and the stop that the class has reached. */
public final class LessonProgress {
    private final Editing editing;
    private final RunController runs;
    private final ViewState viewState;
    private @Nullable Lesson lesson;
    private int stop;

    LessonProgress(Editing editing, RunController runs, ViewState viewState) {
        this.editing = editing;
        this.runs = runs;
        this.viewState = viewState;
    }

    public Optional<Lesson> lesson() {
        return Optional.ofNullable(lesson);
    }

    public int stop() {
        return stop;
    }

    void begin(Lesson chosen) {
        lesson = chosen;
        goToStop(0);
    }

    public boolean hasStop(int index) {
        return lesson != null && index >= 0 && index < lesson.stops().size();
    }

    public void goToStop(int index) {
        Lesson current = requireNonNull(lesson);
        Stop next = current.stops().get(index);
        stop = index;
        editing.open(
                Document.Source.named(current.title().inCurrentLanguage()),
                next.setup().board(),
                next.scene().setups().stream().map(Setup::settings).toList());
        viewState.overlays.set(next.scene().display().overlays());
        runs.goToStep(next.scene().moment().step());
    }

    /** Closes the lesson, and leaves the map as it is. */
    public void leave() {
        lesson = null;
        viewState.changed();
    }

    List<Cell> marked() {
        return lesson == null
                ? List.of()
                : lesson.stops().get(stop).scene().display().marks();
    }
}
