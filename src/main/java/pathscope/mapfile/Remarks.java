package pathscope.mapfile;

import java.util.ArrayList;
import java.util.List;

/** What the reader tells the user: things that it passed over, and reasons why it must ask. */
final class Remarks {
    final List<String> notes = new ArrayList<>();
    final List<String> doubts = new ArrayList<>();

    void note(String key, Object... arguments) {
        notes.add(Origin.MESSAGES.get(key, arguments));
    }

    void doubt(String key, Object... arguments) {
        doubts.add(Origin.MESSAGES.get(key, arguments));
    }
}
