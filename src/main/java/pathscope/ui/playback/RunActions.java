package pathscope.ui.playback;

import java.util.List;
import java.util.function.BooleanSupplier;
import pathscope.replay.SearchState;
import pathscope.run.Breakpoint;
import pathscope.run.Player;
import pathscope.ui.kit.Action;
import pathscope.ui.model.CellStory;
import pathscope.ui.model.Session;

/** Everything that moves a run. */
public final class RunActions {
    private static final double SPEED_STEP = 2;

    public final Action playOrPause;
    public final Action step;
    public final Action stepBack;
    public final Action toEnd;
    public final Action reset;
    public final List<Action> byEvent;
    public final List<Action> speed;
    public final List<Action> until;

    public RunActions(Session session) {
        playOrPause = Action.of("run.play", session::playOrPause, "SPACE");
        step = Action.of("run.step", () -> session.control(player -> player.stepBy(1)), "RIGHT", "DOWN", "PAGE_DOWN")
                .when(() -> !session.player().isAtEnd());
        stepBack = Action.of("run.back", () -> session.control(player -> player.stepBy(-1)), "LEFT", "UP", "PAGE_UP")
                .when(() -> session.player().step() > 0 || session.player().isBusy());
        toEnd = Action.of("run.end", () -> session.control(Player::goToEnd), "END")
                .when(() -> !session.player().isAtEnd());
        reset = Action.of("run.reset", session::reset, "HOME");
        byEvent = List.of(
                Action.of("run.event", () -> session.control(player -> player.eventsBy(1)), "Shift+RIGHT")
                        .when(() -> !session.isComparing()),
                Action.of("run.eventBack", () -> session.control(player -> player.eventsBy(-1)), "Shift+LEFT")
                        .when(() -> !session.isComparing()));
        speed = List.of(
                Action.of(
                        "run.faster",
                        () -> session.setSpeed(SpeedScale.times(session.speed(), SPEED_STEP)),
                        "CLOSE_BRACKET"),
                Action.of(
                        "run.slower",
                        () -> session.setSpeed(SpeedScale.times(session.speed(), 1 / SPEED_STEP)),
                        "OPEN_BRACKET"));
        BooleanSupplier hasCell = () -> session.desk()
                .inspected()
                .filter(session.board().terrain()::isFloor)
                .isPresent();
        Runnable toImprovement = () -> session.control(player -> player.runUntil(
                session.track(), Breakpoint.routeImproves(session.board().goalIndex())));
        until = List.of(
                Action.of(
                                "run.untilOpened",
                                () -> CellStory.goTo(
                                        session, session.desk().inspected().orElseThrow(), false),
                                "O")
                        .when(hasCell),
                Action.of(
                                "run.untilClosed",
                                () -> CellStory.goTo(
                                        session, session.desk().inspected().orElseThrow(), true),
                                "C")
                        .when(hasCell),
                Action.of("run.untilTouch", () -> toFirstTouch(session, toImprovement), "T")
                        .when(() -> session.track().trace().cast().hasTwoSides()),
                Action.of("run.untilBetter", toImprovement, "M")
                        .when(() -> !session.player().isAtEnd()));
    }

    private static void toFirstTouch(Session session, Runnable toImprovement) {
        int touch = session.track().playback().state().firstMeeting();
        if (touch == SearchState.NONE) {
            toImprovement.run();
        } else {
            session.control(player -> player.goToStep(session.track().trace().stepAt(touch + 1)));
        }
    }

    public List<Action> transport() {
        return List.of(playOrPause, step, stepBack, toEnd, reset);
    }
}
