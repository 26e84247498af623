package pathscope.mapfile;

import java.util.ArrayList;
import java.util.List;

/** What the reader tells the user: things that it passed over, and reasons why it must ask. */
final class Remarks {
    final List<String> notes = new ArrayList<>();
    final List<String> doubts = new ArrayList<>();

    void note(String key, Object... arguments) {
        notes.add(SourceName.MESSAGES.get(key, arguments));
    }

    void doubt(String key, Object... arguments) {
        doubts.add(SourceName.MESSAGES.get(key, arguments));
    }

    /** Naming the walls ends the asking but does not answer this, so it is also a note. */
    void doubtLayout(String key, Object... arguments) {
        doubt(key, arguments);
        note(key, arguments);
    }
}
