package pathscope.export;

import java.nio.file.Path;
import pathscope.files.AtomicFile;
import pathscope.grid.Terrain;
import pathscope.mapfile.RowWriter;
import pathscope.trace.Cast;
import pathscope.trace.ExpansionLog;

/** The dyed map as text: 0 wall, 1 unvisited floor, 6 closed forward, 7 closed backward. The first to close a cell keeps it. */
public final class Mirror {
    private Mirror() {}

    public static void write(Terrain terrain, ExpansionLog log, Path file) {
        byte[] dyes = new byte[terrain.size()];
        for (int expansion = log.size() - 1; expansion >= 0; expansion--) {
            dyes[log.cell(expansion)] = (byte) (log.side(expansion) == Cast.FORWARD ? '6' : '7');
        }
        AtomicFile.writeText(
                file,
                out -> RowWriter.write(
                        terrain,
                        true,
                        cell -> dyes[cell] != 0 ? dyes[cell] : terrain.weight(cell) == Terrain.WALL ? '0' : '1',
                        out));
    }
}
