package pathscope.run;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.TreeSet;
import pathscope.grid.Board;
import pathscope.grid.Direction;
import pathscope.grid.Heuristic;
import pathscope.grid.Terrain;
import pathscope.mapfile.MapReader;
import pathscope.mapfile.SaveFormat;
import pathscope.parallel.Pitfall;
import pathscope.parallel.Schedule;
import pathscope.parallel.Slowdown;
import pathscope.text.Named;

/** A setup as bytes, for recordings and for MPI. Choices go by their public names, and the map as its own file. */
public final class SetupCodec {
    private static final int MAX_MAP_BYTES = 2 * Terrain.MAX_SIDE * Terrain.MAX_SIDE;

    private SetupCodec() {}

    public static void write(Setup setup, DataOutputStream out) throws IOException {
        StringWriter map = new StringWriter();
        SaveFormat.PATHSCOPE.write(setup.board(), map);
        Settings settings = setup.settings();
        out.writeUTF(setup.name());
        out.writeInt(map.getBuffer().length());
        out.write(map.toString().getBytes(StandardCharsets.US_ASCII));
        out.writeUTF(settings.algorithm().id());
        out.writeUTF(settings.heuristic().id());
        out.writeDouble(settings.weight());
        out.writeUTF(settings.schedule().id());
        out.writeLong(settings.seed());
        out.writeByte(settings.pitfalls().size());
        for (Pitfall pitfall : settings.pitfalls()) {
            out.writeUTF(pitfall.id());
        }
        out.writeInt(settings.slowdown().thread());
        out.writeInt(settings.slowdown().factor());
    }

    public static Setup read(DataInputStream in) throws IOException {
        String name = in.readUTF();
        byte[] map = new byte[readCount(in, MAX_MAP_BYTES)];
        in.readFully(map);
        Board board = MapReader.parse(name, new String(map, StandardCharsets.US_ASCII))
                .board();
        Settings settings = Settings.of(readChoice(in, Algorithm.class))
                .with(readChoice(in, Heuristic.class), in.readDouble())
                .with(readChoice(in, Schedule.class), in.readLong());
        Set<Pitfall> pitfalls = new TreeSet<>();
        for (int count = in.readUnsignedByte(); count > 0; count--) {
            pitfalls.add(readChoice(in, Pitfall.class));
        }
        return new Setup(
                name,
                board,
                settings.with(pitfalls).with(new Slowdown(readCount(in, Direction.COUNT - 1), in.readInt())));
    }

    /** A number from 0 to {@code most}. */
    static int readCount(DataInputStream in, int most) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > most) {
            throw new StreamCorruptedException(count + " is out of range");
        }
        return count;
    }

    private static <E extends Enum<E> & Named> E readChoice(DataInputStream in, Class<E> type) throws IOException {
        String id = in.readUTF();
        return Named.find(type, id).orElseThrow(() -> new StreamCorruptedException("Unknown choice " + id));
    }
}
