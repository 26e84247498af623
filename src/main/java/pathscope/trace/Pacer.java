package pathscope.trace;

/** Decides when a thread may move. Between {@code beginMove} and {@code endMove} no other thread moves. */
public interface Pacer {
    /** For a single thread that need not wait. */
    Pacer FREE = new Pacer() {
        @Override
        public void beginMove(int thread) {}

        @Override
        public void endMove(int thread, EventKind move) {}
    };

    /** Blocks until it is this thread's turn; throws {@code CancellationException} if it is interrupted. */
    void beginMove(int thread);

    void endMove(int thread, EventKind move);
}
