package pathscope.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** One of Pathscope's parsers, with all that users do next with what it has read. */
interface Target {
    /** Writes a damaged copy of a good input. */
    Path damaged(SplittableRandom random, Path folder) throws IOException;

    /** May throw nothing but a {@code BadInputException}. */
    void use(Path input, SplittableRandom random) throws Exception;
}
