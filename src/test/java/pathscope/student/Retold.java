package pathscope.student;

import pathscope.algorithm.Settings;
import pathscope.check.Verdict;
import pathscope.run.Recording;
import pathscope.run.Setup;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** A judged run as the window would show it, with no program behind it. */
public final class Retold {
    private Retold() {}

    public static Recording of(Verdict verdict) {
        Settings settings =
                Settings.of(new StudentSearch("my.py", null)).with(StrategyOption.CHECK_AS, verdict.strategy());
        Setup setup = new Setup("map", verdict.run().board(), settings);
        Trace trace = setup.newTrace();
        Retelling retelling = new Retelling(verdict.run().problem(), verdict.strategy(), new Tracer(trace, true));
        retelling.begin();
        Outcome outcome = retelling.tell(verdict);
        trace.commit(true);
        return new Recording(setup, trace, outcome);
    }
}
