package pathscope.ui.model;

import java.util.ArrayList;
import java.util.List;
import pathscope.run.Algorithm;
import pathscope.run.Settings;

/** Changes to the list of searches being compared. */
public final class Contenders {
    private static final List<Algorithm> WORTH_COMPARING =
            List.of(Algorithm.DIJKSTRA, Algorithm.ASTAR, Algorithm.GREEDY, Algorithm.BFS);

    private Contenders() {}

    public static void toggleComparing(Session session) {
        if (session.isComparing()) {
            session.setContenders(session.contenders().subList(0, 1), 0);
        } else {
            session.guide().leave();
            add(session);
        }
    }

    /** Adds a search that is not there yet, and selects it. */
    public static void add(Session session) {
        List<Settings> all = new ArrayList<>(session.contenders());
        all.add(Settings.of(WORTH_COMPARING.stream()
                .filter(algorithm -> all.stream().noneMatch(other -> other.algorithm() == algorithm))
                .findFirst()
                .orElseThrow()));
        session.setContenders(all, all.size() - 1);
    }

    public static void removeSelected(Session session) {
        List<Settings> all = new ArrayList<>(session.contenders());
        all.remove(session.selected());
        session.setContenders(all, Math.min(session.selected(), all.size() - 1));
    }
}
