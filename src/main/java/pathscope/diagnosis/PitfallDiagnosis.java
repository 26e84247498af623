package pathscope.diagnosis;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pathscope.algorithm.Settings;
import pathscope.generate.MapKind;
import pathscope.grid.Board;
import pathscope.grid.Grid;
import pathscope.grid.Rules;
import pathscope.replay.Divergence;
import pathscope.run.Recording;
import pathscope.run.Setup;
import pathscope.schedule.Gate;
import pathscope.schedule.Schedule;
import pathscope.schedule.Slowdown;
import pathscope.search.ShortestCheck;
import pathscope.search.Solver;
import pathscope.shrink.Shrinker;
import pathscope.trace.EventSink;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;

/** Shows where a run with pitfalls goes wrong, and finds small maps on which it does. */
public final class PitfallDiagnosis {
    private static final int MAPS_TO_TRY = 3000;
    private static final int LONGEST_SIDE = 9;

    private PitfallDiagnosis() {}

    /** The first step that differs from the same program with no pitfall on, moving in the same order. */
    public static OptionalInt firstWrongStep(Recording faulty) {
        return Divergence.inLists(faulty.trace(), mended(faulty).trace());
    }

    /** The same program with no pitfall on, making its first moves in the same order. */
    public static Recording mended(Recording faulty) {
        Setup setup = faulty.setup();
        Setup sound = setup.with(setup.settings().with(Set.of()));
        Gate gate = sound.settings().openGate();
        gate.dictate(faulty.trace().moversBefore(faulty.trace().size()));
        Trace trace = sound.newTrace();
        return new Recording(sound, trace, sound.solve(mendedSolver(setup), trace, gate));
    }

    private static Solver mendedSolver(Setup faulty) {
        return faulty.settings().algorithm().newMendedSolver(faulty.settings(), new Grid(faulty.board()));
    }

    /** A map with a wrong result; failing that, one with wasted expansions; failing that, none. */
    public static Optional<Board> findCounterexample(Settings faulty, Rules rules, long seed) {
        Settings settings = faulty.with(Schedule.TURNS, 0).with(Slowdown.NONE);
        Predicate<Board> wrong = board ->
                !ShortestCheck.of(board, new Setup("", board, settings).solve()).shortest();
        Predicate<Board> wasteful = board -> isWasteful(new Setup("", board, settings));
        return search(rules, seed, wrong).or(() -> search(rules, seed, wasteful));
    }

    private static boolean isWasteful(Setup faulty) {
        Outcome mended = faulty.solve(
                mendedSolver(faulty), EventSink.NOWHERE, faulty.settings().openGate());
        return faulty.solve().expansions() > mended.expansions();
    }

    private static Optional<Board> search(Rules rules, long seed, Predicate<Board> fails) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> MapKind.scatterWithRandomEnds(
                        rules,
                        random.nextInt(4, LONGEST_SIDE + 1),
                        random.nextInt(4, LONGEST_SIDE + 1),
                        random.nextLong()))
                .limit(MAPS_TO_TRY)
                .filter(fails)
                .findFirst()
                .map(board -> Shrinker.shrink(board, fails));
    }
}
