package pathscope.lesson;

import java.util.List;
import java.util.Map;
import java.util.Set;
import pathscope.grid.Cell;
import pathscope.render.Overlay;
import pathscope.run.Setup;
import pathscope.text.Language;

/** A few captioned stops, each a moment in a run. */
public record Lesson(Text title, List<Stop> stops) {

    /** Words by language code. One that is missing falls back on English, then on any. */
    public record Text(Map<String, String> byLanguage) {
        public String inCurrentLanguage() {
            String fallback =
                    byLanguage.getOrDefault("en", byLanguage.values().iterator().next());
            return byLanguage.getOrDefault(Language.current().locale().getLanguage(), fallback);
        }
    }

    /** One moment. With {@code opensLab} it offers the speed-up lab. */
    public record Stop(
            Text caption, Setup setup, int step, List<Cell> marked, Set<Overlay> overlays, boolean opensLab) {}
}
