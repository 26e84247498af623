package pathscope.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pathscope.grid.Heuristic;
import pathscope.grid.Rules;
import pathscope.parallel.Pitfall;
import pathscope.parallel.Schedule;
import pathscope.run.Algorithm;
import pathscope.run.Settings;
import pathscope.run.Setup;
import pathscope.text.BadInputException;
import pathscope.text.Named;
import picocli.CommandLine.Option;

/** The options that choose and tune the search. */
final class SearchOptions {
    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            completionCandidates = AlgorithmIds.class,
            description =
                    "${COMPLETION-CANDIDATES}. Default: parallel-astar on hex, bidirectional-dijkstra on squares; astar for batch.")
    @Nullable
    Algorithm algorithm;

    @Option(
            names = "--heuristic",
            paramLabel = "NAME",
            description = "exact, manhattan, euclidean, chebyshev or zero. Default: exact.")
    @Nullable
    Heuristic heuristic;

    @Option(
            names = {"--heuristic-weight", "--weight"},
            paramLabel = "W",
            description = "A* ranks by g + W*h, with W from 0 to 10. Default: 1.")
    @Nullable
    Double weight;

    @Option(
            names = "--schedule",
            paramLabel = "NAME",
            description = "turns, race or random. Default: turns when recording, exporting or mirroring; else race.")
    @Nullable
    Schedule schedule;

    @Option(names = "--seed", paramLabel = "N", description = "For --schedule random and --random. Default: 1.")
    long seed = 1;

    @Option(
            names = "--pitfall",
            paramLabel = "NAME",
            split = ",",
            completionCandidates = PitfallIds.class,
            description = "Mistakes to make on purpose: ${COMPLETION-CANDIDATES}, or all.")
    List<String> pitfalls = new ArrayList<>();

    Setup setup(MapOptions.Loaded map, Schedule defaultSchedule) {
        return setup(map, Algorithm.defaultFor(map.board().rules()), defaultSchedule);
    }

    Setup setup(MapOptions.Loaded map, Algorithm defaultAlgorithm, Schedule defaultSchedule) {
        Algorithm chosen = Objects.requireNonNullElse(algorithm, defaultAlgorithm);
        if ((heuristic != null && !chosen.takesHeuristic()) || (weight != null && !chosen.takesWeight())) {
            throw new BadInputException(chosen.id() + " has no " + (chosen.takesHeuristic() ? "weight" : "heuristic")
                    + " to set. Try --algorithm astar.");
        }
        Settings settings = Settings.of(chosen)
                .with(Objects.requireNonNullElse(heuristic, Heuristic.EXACT), Objects.requireNonNullElse(weight, 1.0))
                .with(Objects.requireNonNullElse(schedule, defaultSchedule), seed);
        return new Setup(
                map.name(),
                map.board(),
                settings.with(chosenPitfalls(settings, map.board().rules())));
    }

    private Set<Pitfall> chosenPitfalls(Settings settings, Rules rules) {
        Set<Pitfall> chosen = new TreeSet<>();
        for (String name : pitfalls) {
            if (!name.equalsIgnoreCase("all")) {
                chosen.add(Named.find(Pitfall.class, name)
                        .orElseThrow(() -> new BadInputException("There is no pitfall '" + name + "'. They are "
                                + String.join(", ", new PitfallIds()) + ", or all.")));
            } else if (settings.possiblePitfalls(rules).isEmpty()) {
                throw new BadInputException(settings.algorithm().id()
                        + " has no pitfalls; parallel-astar and bidirectional-dijkstra have.");
            } else {
                chosen.addAll(settings.possiblePitfalls(rules));
            }
        }
        return chosen;
    }

    static final class AlgorithmIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Algorithm.values()).map(Algorithm::id).iterator();
        }
    }

    static final class PitfallIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Pitfall.values()).map(Pitfall::id).iterator();
        }
    }
}
