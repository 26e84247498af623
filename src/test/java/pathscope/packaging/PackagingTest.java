package pathscope.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class PackagingTest {
    private static String launcherWith(int systems) {
        return "MZ\0<assembly xmlns:asmv3=\"v3\"><asmv3:windowsSettings></asmv3:windowsSettings>"
                + "<supportedOS Id=\"1\"></supportedOS>".repeat(systems) + "</assembly>PADDING";
    }

    @Test
    void aLauncherGainsTheCodePageAndKeepsItsLayout() throws Exception {
        String patched = LauncherManifest.withUtf8(launcherWith(9));
        assertThat(patched).hasSameSizeAs(launcherWith(9)).startsWith("MZ\0<").endsWith(">PADDING");
        Document manifest = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(patched.substring(3, patched.indexOf("PADDING")))));
        assertThat(manifest.getElementsByTagName("activeCodePage").item(0).getTextContent())
                .isEqualTo("UTF-8");
        assertThat(manifest.getElementsByTagName("supportedOS").getLength()).isEqualTo(9);
        assertThatThrownBy(() -> LauncherManifest.withUtf8(launcherWith(1))).hasMessageContaining("no room");
    }

    @Test
    void aNewLibraryBringsItsJdkModulesAndServices(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Reader.java"),
                "package sheets; public abstract class Reader extends javax.xml.stream.XMLInputFactory {}");
        Path classes = folder.resolve("classes");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString());
        Path libraries = Files.createDirectory(folder.resolve("libraries"));
        try (FileSystem jar = FileSystems.newFileSystem(libraries.resolve("sheets.jar"), Map.of("create", "true"))) {
            Files.createDirectory(jar.getPath("sheets"));
            Files.copy(classes.resolve("sheets/Reader.class"), jar.getPath("sheets/Reader.class"));
            Path services = Files.createDirectories(jar.getPath("META-INF/services"));
            Files.writeString(services.resolve("javax.xml.stream.XMLInputFactory"), "sheets.Reader");
            Files.writeString(services.resolve("absent.Plugin"), "sheets.Reader");
        }
        assertThat(ModuleDeclaration.of(classes, libraries))
                .contains("requires java.xml;", "provides javax.xml.stream.XMLInputFactory with sheets.Reader;")
                .doesNotContain("absent", "java.sql");
    }
}
