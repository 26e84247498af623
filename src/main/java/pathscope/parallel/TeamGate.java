package pathscope.parallel;

import com.carrotsearch.hppc.IntArrayDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import pathscope.trace.Cast;
import pathscope.trace.EventKind;
import pathscope.trace.Progress;

/**
 * The gate of a threaded search. It invites one thread at a time, or in a race all that are ready, and the first to
 * accept has the move. That gives the events a total order, and one that does not depend on when the run was paused.
 */
final class TeamGate implements Gate {
    private final Progress progress;
    private final Scheduler scheduler;
    private final Doorbell[] bells;
    private final AtomicInteger invited = new AtomicInteger();
    private final IntArrayDeque dictated = new IntArrayDeque();
    private volatile int restedAfter;
    private int allowed;
    private int steps;

    /** The scheduler's choice, kept while the run is paused; 0 if it has not been asked. */
    private int chosen;

    /** Whether nobody is invited or moving. */
    private boolean resting = true;

    TeamGate(Cast cast, Scheduler scheduler) {
        this.progress = new Progress(cast);
        this.scheduler = scheduler;
        this.bells = Stream.generate(Doorbell::new).limit(cast.threads()).toArray(Doorbell[]::new);
    }

    @Override
    public void beginMove(int thread) {
        Threads.checkNotCancelled();
        bells[thread].waitUntil(() -> accept(thread));
    }

    private boolean accept(int thread) {
        int threads = invited.get();
        return (threads >> thread & 1) != 0 && invited.compareAndSet(threads, 0);
    }

    @Override
    public void endMove(int thread, EventKind move) {
        int next;
        synchronized (this) {
            progress.recordMove(thread, move);
            scheduler.moved(thread, move);
            steps += move.startsStep() ? 1 : 0;
            chosen = 0;
            next = nextInvitation();
        }
        invite(next);
    }

    @Override
    public synchronized void allowSteps(int total) {
        allowed = total;
        resume();
    }

    @Override
    public int restedAfter() {
        return restedAfter;
    }

    @Override
    public synchronized void dictate(int... threads) {
        dictated.addLast(threads);
        resume();
    }

    @Override
    public synchronized void slow(Slowdown slowdown) {
        scheduler.slow(slowdown);
    }

    private void resume() {
        if (resting) {
            invite(nextInvitation());
        }
    }

    private void invite(int threads) {
        if (threads != 0) {
            invited.set(threads);
            for (int rest = threads; rest != 0; rest &= rest - 1) {
                bells[Integer.numberOfTrailingZeros(rest)].ring();
            }
        }
    }

    private int nextInvitation() {
        int threads = whoMayMove();
        resting = threads == 0;
        return threads;
    }

    private int whoMayMove() {
        int ready = progress.ready();
        while (!dictated.isEmpty()) {
            int thread = ready & 1 << dictated.removeFirst();
            if (thread != 0) {
                return thread;
            }
        }
        // More steps than allowed: a dictated move began one, and the rest of it is the controller's to choose too.
        if (ready == 0 || (steps > allowed && !progress.isFinished())) {
            return 0;
        }
        chosen = chosen != 0 ? chosen : scheduler.choose(ready);
        int threads = steps < allowed ? chosen : withinTheStep(chosen);
        if (threads == 0) {
            restedAfter = steps;
        }
        return threads;
    }

    private int withinTheStep(int threads) {
        int within = threads;
        for (int thread = 0; thread < bells.length; thread++) {
            within &= progress.nextMove(thread).startsStep() ? ~(1 << thread) : -1;
        }
        return within;
    }
}
