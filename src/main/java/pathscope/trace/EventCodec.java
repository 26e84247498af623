package pathscope.trace;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Events as bytes, for recordings and for messages. Cells and values are differences, which compress well. */
public final class EventCodec {
    /** An event's code is its place here. Saved files depend on it, so new kinds go at the end. */
    private static final List<EventKind> BY_CODE = List.of(
            EventKind.EXPAND,
            EventKind.FINISH,
            EventKind.REPORT,
            EventKind.PROBE,
            EventKind.GATHER,
            EventKind.APPLY,
            EventKind.STOP,
            EventKind.ADD,
            EventKind.MODIFY,
            EventKind.COPY,
            EventKind.DROP,
            EventKind.MEET,
            EventKind.TOP,
            EventKind.CLOBBER);

    private static final int END = 0xFF;
    private static final int THREAD_SHIFT = 4;
    private static final int EVENT_BYTES = 1 + Integer.BYTES + Long.BYTES + Integer.BYTES;

    private EventCodec() {}

    /** Writes the events that it is given. Failures are {@link UncheckedIOException}s. */
    public static final class Encoder implements EventSink {
        private final OutputStream out;
        private final ByteBuffer event = ByteBuffer.allocate(EVENT_BYTES);
        private int lastCell;
        private long lastValue;

        public Encoder(OutputStream out) {
            this.out = out;
        }

        @Override
        public void accept(EventKind kind, int thread, int cell, long value, int detail) {
            event.clear().put((byte) (BY_CODE.indexOf(kind) | thread << THREAD_SHIFT));
            event.putInt(cell - lastCell).putLong(value - lastValue).putInt(kind.labels() ? detail - cell : detail);
            lastCell = cell;
            lastValue = value;
            Uncheck.run(() -> out.write(event.array()));
        }

        public void finish() throws IOException {
            out.write(END);
        }
    }

    /** Reads events one ahead, so that the next one's kind is known before it is passed on. */
    public static final class Decoder {
        private final DataInputStream in;
        private final ByteBuffer body = ByteBuffer.allocate(EVENT_BYTES - 1);
        private int head;
        private int cell;
        private long value;

        public Decoder(DataInputStream in) throws IOException {
            this.in = in;
            this.head = in.readUnsignedByte();
        }

        public boolean hasNext() {
            return head != END;
        }

        public EventKind nextKind() throws IOException {
            int code = head & ((1 << THREAD_SHIFT) - 1);
            if (code >= BY_CODE.size()) {
                throw new StreamCorruptedException("Unknown event " + code);
            }
            return BY_CODE.get(code);
        }

        public void passOn(EventSink sink) throws IOException {
            EventKind kind = nextKind();
            in.readFully(body.clear().array());
            cell += body.getInt();
            value += body.getLong();
            sink.accept(kind, head >> THREAD_SHIFT, cell, value, body.getInt() + (kind.labels() ? cell : 0));
            head = in.readUnsignedByte();
        }
    }
}
