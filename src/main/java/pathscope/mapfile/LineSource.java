package pathscope.mapfile;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts text into the lines that may be rows of a map. */
interface LineSource {
    /** The next line, or null at the end. */
    @Nullable
    Line next() throws IOException;
}
