package pathscope.export;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.ByteOrderMark;
import pathscope.files.AtomicFile;
import pathscope.lab.SpeedLab;
import pathscope.text.Numbers;

/** CSV as all of Pathscope's tables are written. */
public final class Spreadsheet {
    /** A spreadsheet would take these for the start of a formula, or would split a cell before one. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(\\s*[=+\\-@])");

    private Spreadsheet() {}

    /** A table that names its map starts with a byte-order mark, without which Excel on Windows garbles the name. */
    public static CSVPrinter printer(Writer out, String... header) throws IOException {
        if (List.of(header).contains("map")) {
            out.write(ByteOrderMark.UTF_BOM);
        }
        return CSVFormat.DEFAULT
                .builder()
                .setRecordSeparator('\n')
                .setHeader(header)
                .get()
                .print(out);
    }

    public static String asText(String usersText) {
        return FORMULA.matcher(usersText).replaceAll("$1'$2");
    }

    public static void writeSpeedUps(List<SpeedLab.Result> results, int cores, Path file) {
        AtomicFile.writeText(file, out -> {
            CSVPrinter csv = printer(
                    out, "experiment", "threads", "cores", "one_thread_micros", "micros", "speed_up", "least", "most");
            for (SpeedLab.Result result : results) {
                csv.printRecord(Stream.concat(
                        Stream.of(
                                result.experiment().id(), Integer.toString(result.threads()), Integer.toString(cores)),
                        DoubleStream.of(
                                        result.soloNanos() / 1000,
                                        result.teamNanos() / 1000,
                                        result.speedUp(),
                                        result.least(),
                                        result.most())
                                .mapToObj(Numbers::precise)));
            }
        });
    }
}
