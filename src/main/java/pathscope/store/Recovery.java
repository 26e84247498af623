package pathscope.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pathscope.files.TextFiles;
import pathscope.grid.Board;
import pathscope.mapfile.SaveFormat;

/** A copy of unsaved edits that outlives a crash. Each running window has its own, named after its process. */
public final class Recovery {
    private static final Pattern NAME = Pattern.compile("unsaved-(\\d{1,18})-(\\d{1,18})\\.pathscope");

    private final UserFolder folder;
    private final AtomicReference<@Nullable Board> waiting = new AtomicReference<>();
    private volatile boolean kept;

    public Recovery(UserFolder folder) {
        this.folder = folder;
    }

    /** Edits that come faster than they can be written replace each other. */
    public void keep(Board board) {
        kept = true;
        waiting.set(board);
        folder.writeLater(path -> {
            Board latest = waiting.getAndSet(null);
            if (latest != null) {
                SaveFormat.PATHSCOPE.save(latest, ownFile(path));
            }
        });
    }

    public void discard() {
        if (kept) {
            kept = false;
            waiting.set(null);
            folder.writeLater(path -> {
                // Unless an edit has come since: its copy may have been written by an earlier task.
                if (!kept) {
                    Files.deleteIfExists(ownFile(path));
                }
            });
        }
    }

    /** A copy left by a window that is no longer running. */
    public Optional<Path> findOrphan() {
        try (Stream<Path> files = Files.list(folder.path())) {
            return files.filter(Recovery::isOrphan)
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
        } catch (IOException noFolder) {
            return Optional.empty();
        }
    }

    public void forget(Path orphan) {
        folder.writeLater(unused -> Files.deleteIfExists(orphan));
    }

    private static boolean isOrphan(Path file) {
        Matcher name = NAME.matcher(TextFiles.nameOf(file));
        // Process numbers are used again, so the time of its start must match too.
        return name.matches()
                && ProcessHandle.of(Long.parseLong(name.group(1)))
                        .filter(owner -> Math.abs(startOf(owner) - Long.parseLong(name.group(2))) < 5)
                        .isEmpty();
    }

    private static Path ownFile(Path folder) {
        ProcessHandle self = ProcessHandle.current();
        return folder.resolve("unsaved-" + self.pid() + "-" + startOf(self) + ".pathscope");
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }
}
