package pathscope.parallel;

import pathscope.trace.EventKind;

/** The gate of a one-thread search, which needs no lock. */
final class SoloGate implements Gate {
    private final Doorbell bell = new Doorbell();
    private volatile int allowed;
    private volatile int restedAfter;
    private int steps;

    @Override
    public void beginMove(int thread) {
        Threads.checkNotCancelled();
        if (steps >= allowed) {
            restedAfter = steps;
            bell.waitUntil(() -> steps < allowed);
        }
    }

    @Override
    public void endMove(int thread, EventKind move) {
        steps++;
    }

    @Override
    public void allowSteps(int total) {
        allowed = total;
        bell.ring();
    }

    @Override
    public int restedAfter() {
        return restedAfter;
    }

    @Override
    public void dictate(int... threads) {
        allowSteps(restedAfter + threads.length);
    }

    @Override
    public void slow(Slowdown slowdown) {
        // With no other thread to fall behind, there is nothing to change.
    }
}
