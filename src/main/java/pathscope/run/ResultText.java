package pathscope.run;

import java.util.List;
import pathscope.parallel.Pitfall;
import pathscope.replay.Words;
import pathscope.search.ShortestCheck;
import pathscope.text.Messages;
import pathscope.text.Numbers;
import pathscope.trace.Cast;
import pathscope.trace.Outcome;

/** A result in sentences, the same in the window, in pictures and on the command line. */
public final class ResultText {
    private static final Messages MESSAGES = Names.MESSAGES;

    private ResultText() {}

    public static String headline(Outcome outcome) {
        if (!outcome.found()) {
            return MESSAGES.get("result.none");
        }
        String cost = Numbers.brief(outcome.cost());
        return outcome.isUntraceable()
                ? MESSAGES.get("result.untraceable", cost)
                : MESSAGES.get("result.found", cost, outcome.path().length - 1);
    }

    /** The two halves of each meeting. */
    public static List<String> meetings(Setup setup, Outcome outcome) {
        boolean eachReports = setup.settings().pitfalls().contains(Pitfall.FIRST_MEETING);
        return outcome.meetings().stream()
                .map(meeting -> (eachReports
                                ? MESSAGES.get("result.reporter", Words.thread(Cast.TWO_SIDES, meeting.side())) + " "
                                : "")
                        + MESSAGES.get(
                                "result.meeting",
                                Numbers.brief(meeting.forwardCost()),
                                Numbers.brief(meeting.backwardCost()),
                                Numbers.brief(meeting.cost()),
                                setup.board().terrain().cell(meeting.cell())))
                .toList();
    }

    public static String verdict(Setup setup, Outcome outcome, ShortestCheck.Verdict verdict) {
        String best = Numbers.brief(verdict.best().cost());
        if (!verdict.shortest()) {
            return MESSAGES.get(
                    !outcome.found()
                            ? "verdict.lost"
                            : outcome.isUntraceable() ? "verdict.untraceable" : "verdict.longer",
                    best);
        }
        if (!outcome.found()) {
            return MESSAGES.get("verdict.none");
        }
        return setup.settings().promisesShortest(setup.board())
                ? MESSAGES.get("verdict.shortest")
                : MESSAGES.get("verdict.lucky", best);
    }
}
