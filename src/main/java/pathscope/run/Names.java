package pathscope.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import pathscope.grid.Heuristic;
import pathscope.grid.Rules;
import pathscope.parallel.Pitfall;
import pathscope.text.Messages;
import pathscope.text.Named;
import pathscope.text.Numbers;
import pathscope.trace.Cast;

/** What users see the choices called. */
public final class Names {
    static final Messages MESSAGES = new Messages("run");

    private Names() {}

    public static <E extends Enum<E> & Named> String of(E choice) {
        return MESSAGES.get(choice.getDeclaringClass().getSimpleName().toLowerCase(Locale.ROOT) + "." + choice.id());
    }

    /** The exact heuristic goes by the name of the distance that it is on this grid. */
    public static String of(Heuristic heuristic, Rules rules) {
        return heuristic == Heuristic.EXACT ? MESSAGES.get("heuristic.exact." + rules.neighbourCount()) : of(heuristic);
    }

    /** On a square grid, six-worker A* has four or eight. */
    public static String of(Algorithm algorithm, Rules rules) {
        Cast cast = algorithm.cast(rules);
        return cast.hasWorkers() ? MESSAGES.get("workers." + cast.threads()) : of(algorithm);
    }

    public static String explain(Pitfall pitfall) {
        return MESSAGES.get("pitfall." + pitfall.id() + ".mistake");
    }

    /** The algorithm, with whatever sets this run of it apart. */
    public static String of(Setup setup) {
        Settings settings = setup.settings();
        List<String> parts =
                new ArrayList<>(List.of(of(settings.algorithm(), setup.board().rules())));
        if (settings.algorithm().takesHeuristic() && settings.heuristic() != Heuristic.EXACT) {
            parts.add(of(settings.heuristic()));
        }
        if (settings.algorithm().takesWeight() && settings.weight() != 1) {
            parts.add(MESSAGES.get("weight", Numbers.brief(settings.weight())));
        }
        pitfallWarning(settings).ifPresent(parts::add);
        return String.join(" · ", parts);
    }

    public static Optional<String> pitfallWarning(Settings settings) {
        return settings.pitfalls().isEmpty()
                ? Optional.empty()
                : Optional.of(MESSAGES.get("withPitfalls", pitfallIds(settings)));
    }

    public static String pitfallIds(Settings settings) {
        return settings.pitfalls().stream().map(Pitfall::id).collect(Collectors.joining(", "));
    }

    /** How one moves and what it costs. */
    public static String of(Rules rules) {
        return rules.isHex()
                ? MESSAGES.get("rules.hex")
                : MESSAGES.get("rules.square", of(rules.diagonals()), of(rules.costs()));
    }
}
