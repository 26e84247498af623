package pathscope.run;

import pathscope.parallel.Gate;
import pathscope.search.Solver;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** Runs a search to its end with its first moves dictated. */
final class Rerun {
    private Rerun() {}

    static Recording following(Setup setup, Solver solver, int[] movers) {
        Trace trace = setup.newTrace();
        Gate gate = setup.settings().newGate(setup.board().rules());
        gate.dictate(movers);
        gate.allowSteps(Gate.ALL_STEPS);
        return new Recording(
                setup,
                trace,
                solver.solve(setup.board().startIndex(), setup.board().goalIndex(), new Tracer(trace, gate)));
    }
}
