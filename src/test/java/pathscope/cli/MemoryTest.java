package pathscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pathscope.generate.MapKind;
import pathscope.grid.Rules;
import pathscope.mapfile.SaveFormat;
import pathscope.testing.Jvm;

class MemoryTest {
    @TempDir
    Path folder;

    @Test
    void theLargestMapFitsOneGibAndASmallerHeapSaysSo() throws Exception {
        Path map = folder.resolve("huge.pathscope");
        SaveFormat.PATHSCOPE.save(MapKind.SCATTER.generate(Rules.SQUARE, 4096, 4096, 0.2, 1), map);
        assertThat(Jvm.cli("1g", "solve", map.toString(), "--algorithm", "jps").err())
                .contains("Shortest: verified");
        Jvm.cli("200m", "solve", map.toString(), "--algorithm", "parallel-astar")
                .assertRefused("Out of memory");
    }

    @ParameterizedTest
    @CsvSource({"'1 0 ', columns", "'[0,1],', rows", "'.#\n', rows"})
    void aHugeFilePastTheLimitsIsRefusedInASmallHeap(String piece, String limit) throws Exception {
        Path file = Files.writeString(
                folder.resolve("huge.txt"), (piece.startsWith("[") ? "[" : "") + piece.repeat(20_000_000));
        Jvm.cli("64m", "solve", file.toString()).assertRefused("limit of 4096 " + limit);
    }
}
