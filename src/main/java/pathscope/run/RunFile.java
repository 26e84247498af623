package pathscope.run;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import pathscope.files.TextFiles;
import pathscope.parallel.Threads;
import pathscope.text.BadInputException;
import pathscope.trace.EventCodec;
import pathscope.trace.EventKind;
import pathscope.trace.EventSink;
import pathscope.trace.Operation;
import pathscope.trace.Outcome;
import pathscope.trace.Trace;
import pathscope.trace.Tracer;

/** A {@code .pathscope-run} file: a version line, then gzip of the setup, the outcome and the events. */
public final class RunFile {
    public static final String EXTENSION = "pathscope-run";

    private static final int VERSION = 1;
    private static final Pattern HEADER = Pattern.compile("pathscope-run (\\d{1,9})\n");
    private static final int LONGEST_HEADER = 32;
    private static final int BUFFER = 1 << 16;

    private RunFile() {}

    /** By its name or, failing that, by how it starts. */
    public static boolean isRunFile(Path file) {
        return EXTENSION.equalsIgnoreCase(PathUtils.getExtension(file))
                || TextFiles.startsWith(file, (EXTENSION + " ").getBytes(StandardCharsets.US_ASCII));
    }

    public static void write(Recording recording, OutputStream file, DoubleConsumer progress) throws IOException {
        file.write((EXTENSION + " " + VERSION + "\n").getBytes(StandardCharsets.US_ASCII));
        try (DataOutputStream out = new DataOutputStream(
                new BufferedOutputStream(new QuickGzip(CloseShieldOutputStream.wrap(file)), BUFFER))) {
            SetupCodec.write(recording.setup(), out);
            writeOutcome(recording.outcome(), out);
            Trace trace = recording.trace();
            out.writeBoolean(trace.isCutShort());
            EventCodec.Encoder events = new EventCodec.Encoder(out);
            for (int from = 0; from < trace.size(); from += BUFFER) {
                progress.accept((double) from / trace.size());
                trace.replay(from, Math.min(from + BUFFER, trace.size()), events);
            }
            events.finish();
        } catch (UncheckedIOException problem) {
            throw requireNonNull(problem.getCause());
        }
    }

    public static Recording read(Path file) {
        String name = TextFiles.nameOf(file);
        try (BufferedInputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
            readHeader(name, bytes);
            try (DataInputStream in =
                    new DataInputStream(new BufferedInputStream(new GZIPInputStream(bytes, BUFFER), BUFFER))) {
                return readBody(in);
            } catch (EOFException
                    | java.util.zip.ZipException
                    | StreamCorruptedException
                    | UTFDataFormatException
                    | UncheckedIOException
                    | BadInputException damage) {
                throw new BadInputException(Names.MESSAGES.get("recording.damaged", name), damage);
            }
        } catch (ClosedByInterruptException cancelled) {
            throw new CancellationException();
        } catch (IOException problem) {
            throw TextFiles.cannotRead(file, problem);
        }
    }

    private static void readHeader(String name, BufferedInputStream bytes) throws IOException {
        bytes.mark(LONGEST_HEADER);
        Matcher header = HEADER.matcher(new String(bytes.readNBytes(LONGEST_HEADER), StandardCharsets.ISO_8859_1));
        if (!header.lookingAt()) {
            throw new BadInputException(Names.MESSAGES.get("recording.foreign", name));
        }
        if (Integer.parseInt(header.group(1)) > VERSION) {
            throw new BadInputException(Names.MESSAGES.get("recording.newer", name, header.group(1), VERSION));
        }
        bytes.reset();
        bytes.skipNBytes(header.end());
    }

    private static Recording readBody(DataInputStream in) throws IOException {
        Setup setup = SetupCodec.read(in);
        Outcome outcome = readOutcome(in, setup.board().terrain().size());
        boolean cutShort = in.readBoolean();
        Trace trace = setup.newTrace();
        EventSink checked = new CheckedSink(trace, setup.board().terrain().size());
        for (EventCodec.Decoder events = new EventCodec.Decoder(in); events.hasNext(); ) {
            events.passOn(checked);
        }
        // Reading past the end also makes gzip compare its checksum.
        if (in.read() != -1) {
            throw new StreamCorruptedException("Bytes after the last event");
        }
        trace.commit();
        if (cutShort) {
            trace.markCutShort();
        }
        return new Recording(setup, trace, outcome);
    }

    private static void writeOutcome(Outcome outcome, DataOutputStream out) throws IOException {
        out.writeInt(outcome.path().length);
        for (int cell : outcome.path()) {
            out.writeInt(cell);
        }
        out.writeInt(outcome.meetings().size());
        for (Outcome.Meeting meeting : outcome.meetings()) {
            out.writeInt(meeting.side());
            out.writeInt(meeting.cell());
            out.writeDouble(meeting.forwardCost());
            out.writeDouble(meeting.backwardCost());
        }
        out.writeDouble(outcome.cost());
        out.writeInt(outcome.expansions());
    }

    private static Outcome readOutcome(DataInputStream in, int cells) throws IOException {
        int[] path = new int[SetupCodec.readCount(in, 2 * cells)];
        for (int i = 0; i < path.length; i++) {
            path[i] = SetupCodec.readCount(in, cells - 1);
        }
        List<Outcome.Meeting> meetings = new ArrayList<>();
        for (int count = SetupCodec.readCount(in, 2); count > 0; count--) {
            meetings.add(new Outcome.Meeting(
                    SetupCodec.readCount(in, 1),
                    SetupCodec.readCount(in, cells - 1),
                    in.readDouble(),
                    in.readDouble()));
        }
        return new Outcome(path, in.readDouble(), in.readInt(), meetings);
    }

    /** Keeps events that would point outside the map or the cast out of a trace. */
    private record CheckedSink(Trace trace, int cells) implements EventSink {
        @Override
        public void accept(EventKind kind, int thread, int cell, long value, int detail) {
            int details =
                    kind == EventKind.PROBE ? Operation.values().length : kind.labels() ? cells : Integer.MAX_VALUE;
            boolean sound = thread < trace.cast().threads()
                    && cell >= 0
                    && cell < cells
                    && value >= 0
                    && value <= Tracer.INFINITY
                    && detail >= (kind.labels() ? Tracer.NO_CELL : 0)
                    && detail < details;
            if (!sound) {
                throw new UncheckedIOException(new StreamCorruptedException("An impossible " + kind));
            }
            if (kind.startsStep()) {
                Threads.checkNotCancelled();
            }
            trace.accept(kind, thread, cell, value, detail);
        }
    }

    /** Events repeat so much that the quickest level compresses them well. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(java.util.zip.Deflater.BEST_SPEED);
        }
    }
}
