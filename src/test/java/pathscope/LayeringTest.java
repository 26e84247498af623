package pathscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pathscope.algorithm.Algorithm;
import pathscope.algorithm.Pitfall;
import pathscope.catalogue.Catalogue;
import pathscope.player.Player;
import pathscope.run.Run;
import pathscope.schedule.Gate;
import pathscope.ui.model.RunController;

class LayeringTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pathscope");

    /** Any package may use these. */
    private static final List<String> BASICS = List.of("text", "files", "threads", "memory", "grid");

    /** Every package, and what else it may use. The command line, the window and the launcher may use all. */
    private static final String LAYERS = """
            text
            files
            threads
            memory
            grid
            store mapfile render
            mapfile
            generate
            edit
            shrink
            program mapfile
            check shrink program
            marking mapfile program check export
            student trace search algorithm program check
            trace
            message trace
            schedule trace
            search trace schedule
            algorithm trace message schedule search
            catalogue algorithm
            batch trace search
            replay trace
            narration trace replay
            render trace replay narration
            timeline trace schedule replay narration render
            run trace schedule search algorithm replay
            player trace schedule search replay run
            report trace search algorithm narration run replay
            recording student mapfile trace schedule search algorithm catalogue run
            diagnosis generate shrink trace schedule search algorithm replay narration run
            lab generate trace schedule search algorithm batch run
            mpi trace message schedule search algorithm catalogue batch run recording
            export mapfile trace search algorithm replay narration render timeline run report recording lab page
            lesson mapfile trace schedule algorithm catalogue replay narration render run recording
            page trace schedule search algorithm replay narration render timeline run player report lesson program
            """;

    private static final List<String> TOP = List.of("cli", "ui", "app");

    static Stream<String> layers() {
        return LAYERS.lines();
    }

    private static Stream<String> packages() {
        return MAIN.getPackage("pathscope").getSubpackages().stream().map(JavaPackage::getRelativeName);
    }

    @Test
    void everyPackageHasItsPlace() {
        assertThat(packages())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(layers().map(line -> line.split(" ", 2)[0]), TOP.stream())
                                .toList());
    }

    @ParameterizedTest
    @MethodSource("layers")
    void aPackageUsesOnlyThoseBelowIt(String line) {
        List<String> allowed = List.of(line.split(" "));
        String[] others = packages()
                .filter(other -> !allowed.contains(other) && !BASICS.contains(other))
                .map(other -> "pathscope." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("pathscope." + allowed.get(0) + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(MAIN);
    }

    /** The lab's experiments are about particular searches. */
    @Test
    void onlyTheCatalogueKnowsTheSearchesByClass() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pathscope.algorithm.*", "pathscope.catalogue", "pathscope.lab")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("pathscope.algorithm.*")
                .check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "trace",
                "schedule",
                "replay",
                "narration",
                "render",
                "run",
                "player",
                "report",
                "diagnosis",
                "export",
                "page",
                "ui"
            })
    void nothingDownstreamKnowsASearchOrAPitfallByName(String name) throws IOException {
        String[] ids = Stream.concat(
                        Catalogue.ALGORITHMS.stream().map(Algorithm::id),
                        Catalogue.pitfalls().stream().map(Pitfall::id))
                .map(id -> '"' + id + '"')
                .toArray(String[]::new);
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/pathscope", name))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(file).content(StandardCharsets.UTF_8).doesNotContain(ids));
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("pathscope.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pathscope.ui..", "pathscope.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "pathscope.ui..")
                .check(MAIN);
    }

    @Test
    void oneControllerOwnsTheRuns() {
        noClasses()
                .that()
                .resideInAPackage("pathscope.ui..")
                .and()
                .doNotBelongToAnyOf(RunController.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Run.class, Player.class, Gate.class)
                .check(MAIN);
    }

    @Test
    void theWindowsModelsNeedNoToolkitAndFormNoCycle() {
        noClasses()
                .that()
                .resideInAPackage("pathscope.ui.model")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN);
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return type.getPackageName().equals("pathscope.ui.model") && type.isTopLevelClass()
                                ? SliceIdentifier.of(type.getName())
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the window's models";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(MAIN);
    }
}
