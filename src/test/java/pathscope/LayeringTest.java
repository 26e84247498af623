package pathscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pathscope.parallel.Gate;
import pathscope.run.Player;
import pathscope.run.Run;
import pathscope.ui.model.RunController;

class LayeringTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pathscope");

    @ParameterizedTest
    @CsvSource({
        "text, ''",
        "files, text",
        "grid, text",
        "trace, text",
        "mapfile, text files grid",
        "generate, text grid",
        "search, grid trace",
        "parallel, text grid trace search",
        "replay, text grid trace",
        "render, text grid trace replay",
        "run, text files grid trace mapfile generate search parallel replay",
        "mpi, text grid trace search parallel run",
        "export, text files grid trace mapfile search parallel replay render run",
        "lesson, text files grid trace mapfile parallel replay render run"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
        String[] others = MAIN.getPackage("pathscope").getSubpackages().stream()
                .filter(other -> !List.of((name + " " + allowed).split(" ")).contains(other.getRelativeName()))
                .map(other -> other.getName() + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("pathscope." + name)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(MAIN);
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
