package pathscope.algorithm;

import java.util.ArrayList;
import java.util.List;
import pathscope.grid.Rules;
import pathscope.text.Messages;
import pathscope.text.Phrase;
import pathscope.trace.Cue;
import pathscope.trace.Outline;
import pathscope.trace.Ranking;

/**
 * Writes a search's {@link Outline}, line by line.
 *
 * <p>Words come from the search's own bundle or, failing that, from the common one: {@code line.NAME} for pseudocode,
 * {@code event.CUE} and {@code event.CUE.more} for a cue, and {@code opening}. In all of them {@code %s} is what the
 * search takes next, such as "lowest f".
 */
public final class OutlineBuilder {
    static final Messages COMMON = new Messages("algorithm.common");

    private final Messages own;
    private final Ranking ranking;
    private final Phrase next;
    private final List<Outline.Lane> lanes = new ArrayList<>();
    private final List<Outline.Layer> layers = new ArrayList<>();
    private final List<Phrase> lines = new ArrayList<>();
    private final List<Outline.EventType> types = new ArrayList<>();
    private final List<Outline.Watch> watches = new ArrayList<>();
    private final List<Outline.Condition> conditions = new ArrayList<>();
    private double unitsPerCost;
    private boolean layersOverlap;
    private Phrase stopRule = Phrase.NONE;

    public OutlineBuilder(Messages own, Ranking ranking, Rules rules) {
        this.own = own;
        this.ranking = ranking;
        this.unitsPerCost = rules.unitsPerCost();
        this.next = ranking.sorted()
                ? COMMON.phrase("next.lowest", !ranking.usesEstimate() ? "g" : ranking.usesCost() ? "f" : "h")
                : COMMON.phrase("next." + ranking.ties().id());
    }

    /** One thread, with one layer. */
    public OutlineBuilder solo() {
        Phrase name = COMMON.phrase("lane.solo");
        return layer("forward", name, false).lane(name, 0);
    }

    public OutlineBuilder layer(String id, Phrase name, boolean fromGoal) {
        layers.add(new Outline.Layer(id, name, fromGoal));
        return this;
    }

    public OutlineBuilder overlappingLayers() {
        layersOverlap = true;
        return this;
    }

    public OutlineBuilder lane(Phrase name, int layer) {
        lanes.add(new Outline.Lane(name, layer));
        return this;
    }

    /** For a search that counts finer than the grid does. */
    public OutlineBuilder unitsPerCost(double units) {
        unitsPerCost = units;
        return this;
    }

    /** The next line of pseudocode, and the cues that light it. */
    public OutlineBuilder line(String name, Cue... cues) {
        lines.add(phrase("line." + name));
        return declare(lines.size() - 1, cues);
    }

    /** Cues that belong to no line. */
    public OutlineBuilder unlined(Cue... cues) {
        return declare(Outline.NO_LINE, cues);
    }

    /** The lines that take a cell and test it for the goal. */
    public OutlineBuilder takingLines() {
        return unlined(Cue.START)
                .line("while", Cue.EMPTY)
                .line("take", Cue.TAKE, Cue.TAKE_GOAL)
                .line("goal", Cue.FOUND);
    }

    /** The lines that relax a cell's neighbours. */
    public OutlineBuilder relaxingLines() {
        return line("for", Cue.NEIGHBOURS)
                .line("if", Cue.UNSEEN, Cue.CHEAPER, Cue.NO_CHEAPER)
                .line("open", Cue.OPEN, Cue.IMPROVE);
    }

    /** The next watched value; they are numbered from 0. */
    public OutlineBuilder watch(long first, boolean isCost) {
        watches.add(new Outline.Watch(first, isCost));
        return this;
    }

    public OutlineBuilder stopRule(String key) {
        stopRule = phrase(key);
        return this;
    }

    /** One of the things that must hold before it stops. */
    public OutlineBuilder condition(String key, List<Integer> left, Outline.Relation relation, List<Integer> right) {
        conditions.add(new Outline.Condition(left, relation, right, phrase(key)));
        return this;
    }

    public Outline build() {
        if (lanes.size() > 1) {
            unlined(Cue.DEADLOCK);
        }
        return new Outline(
                lanes,
                layers,
                layersOverlap,
                ranking,
                unitsPerCost,
                lines,
                types,
                watches,
                phrase("opening"),
                stopRule,
                conditions);
    }

    private OutlineBuilder declare(int line, Cue... cues) {
        for (Cue cue : cues) {
            String key = "event." + cue.id();
            // The second text goes with the first, so it never comes from the other bundle.
            Messages words = own.has(key) ? own : COMMON;
            Phrase more = words.has(key + ".more") ? words.phrase(key + ".more", next) : Phrase.NONE;
            types.add(new Outline.EventType(cue, line, phrase(key), more));
        }
        return this;
    }

    private Phrase phrase(String key) {
        return (own.has(key) ? own : COMMON).phrase(key, next);
    }
}
