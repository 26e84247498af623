package pathscope.algorithm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pathscope.grid.Board;
import pathscope.grid.Direction;
import pathscope.grid.Rules;
import pathscope.text.Messages;
import pathscope.text.Numbers;
import pathscope.trace.Ranking;

/** The rules by which a student can work a search over an open list out by hand. */
public final class WorksheetRules {
    private static final Messages MESSAGES = OutlineBuilder.COMMON;

    private WorksheetRules() {}

    public static List<String> of(Settings settings, Board board) {
        Rules rules = board.rules();
        Ranking ranking = settings.outline(rules).ranking();
        List<String> sentences = new ArrayList<>();
        if (board.terrain().isWeighted()) {
            sentences.add(MESSAGES.get("sheet.weights"));
        }
        if (ranking.usesEstimate()) {
            HeuristicOption heuristic = HeuristicOption.HEURISTIC;
            sentences.add(MESSAGES.get("sheet.estimate", heuristic.describe(settings.get(heuristic), rules)));
        }
        sentences.add(ranking.sorted() ? MESSAGES.get("sheet.ties", formula(ranking)) : MESSAGES.get("sheet.oldest"));
        sentences.add(
                rules.isHex()
                        ? MESSAGES.get("sheet.hexOrder", order(rules, 0), order(rules, 1))
                        : MESSAGES.get("sheet.order", order(rules, 0)));
        return sentences;
    }

    private static String formula(Ranking ranking) {
        if (!ranking.usesEstimate() || !ranking.usesCost()) {
            return ranking.usesCost() ? "g" : "h";
        }
        return ranking.weight() == 1 ? "g + h" : "g + " + Numbers.brief(ranking.weight()) + " × h";
    }

    private static String order(Rules rules, int row) {
        return IntStream.range(0, rules.neighbourCount())
                .mapToObj(neighbour -> Direction.name(rules.directionOf(neighbour, row), rules, row))
                .collect(Collectors.joining(", "));
    }
}
