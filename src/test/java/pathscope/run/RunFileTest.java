package pathscope.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pathscope.files.AtomicFile;
import pathscope.grid.Board;
import pathscope.mapfile.Example;
import pathscope.parallel.Pitfall;
import pathscope.parallel.Schedule;
import pathscope.testing.Boards;
import pathscope.text.BadInputException;

class RunFileTest {
    @TempDir
    Path folder;

    private Path saved(Recording recording) {
        Path file = folder.resolve("a.pathscope-run");
        AtomicFile.write(file, out -> RunFile.write(recording, out, done -> {}));
        return file;
    }

    @Test
    void aRaceReplaysExactly() {
        SplittableRandom random = new SplittableRandom(1);
        for (Board board : Boards.random(2, 60, 12)) {
            Settings settings = Settings.of(Boards.pick(random, Algorithm.values()))
                    .with(Schedule.RACE, 9)
                    .with(Set.of(Boards.pick(random, Pitfall.values())));
            Recording recording = new Setup("图 <1>", board, settings.fittedTo(board)).record();
            Recording read = RunFile.read(saved(recording));
            assertThat(read.setup()).isEqualTo(recording.setup());
            assertThat(read.outcome()).usingRecursiveComparison().isEqualTo(recording.outcome());
            assertThat(Boards.events(read.trace())).isEqualTo(Boards.events(recording.trace()));
        }
    }

    @Test
    void theVersionOneSampleStillOpens() {
        Recording sample = RunFile.read(Path.of("src/test/resources/saved/version-1.pathscope-run"));
        assertThat(sample.outcome().cost()).isEqualTo(5);
        assertThat(Boards.events(sample.trace()))
                .isEqualTo(Boards.events(sample.setup().record().trace()));
    }

    @Test
    void everyTruncationAndFlippedByteIsRefusedOrHarmless() throws IOException {
        Recording recording = Boards.setup(Boards.example(Example.HEX_DEMO), Algorithm.PARALLEL_ASTAR)
                .record();
        Path file = saved(recording);
        byte[] whole = Files.readAllBytes(file);
        for (int place = 0; place < whole.length; place++) {
            Files.write(file, Arrays.copyOf(whole, place));
            assertThatThrownBy(() -> RunFile.read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("a.pathscope-run");
            byte[] flipped = whole.clone();
            flipped[place] ^= 0x10;
            Files.write(file, flipped);
            try {
                assertThat(Boards.events(RunFile.read(file).trace())).isEqualTo(Boards.events(recording.trace()));
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageContaining("a.pathscope-run");
            }
        }
    }

    @Test
    void aNewerVersionIsRefusedByName() throws IOException {
        Path file = Files.writeString(folder.resolve("new.pathscope-run"), "pathscope-run 2\n...");
        assertThatThrownBy(() -> RunFile.read(file)).hasMessageContaining("version 2");
    }
}
