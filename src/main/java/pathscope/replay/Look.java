package pathscope.replay;

/** A cell's state on screen, in one byte: per side two bits of state, and a bit for the frontier. */
public final class Look {
    public static final int UNSEEN = 0;
    public static final int OPEN = 1;
    public static final int CLOSED = 2;
    public static final int COUNT = 1 << 6;

    private static final int STATE_BITS = 2;
    private static final int STATE_MASK = (1 << STATE_BITS) - 1;
    private static final int FRONTIER_SHIFT = 2 * STATE_BITS;

    private Look() {}

    public static int state(int look, int side) {
        return (look >> (STATE_BITS * side)) & STATE_MASK;
    }

    public static boolean isFrontier(int look, int side) {
        return (look >> (FRONTIER_SHIFT + side) & 1) != 0;
    }

    static byte withState(int look, int side, int state) {
        return (byte) ((look & ~(STATE_MASK << (STATE_BITS * side))) | state << (STATE_BITS * side));
    }

    static byte withFrontier(int look, int side) {
        return (byte) (look | 1 << (FRONTIER_SHIFT + side));
    }

    static byte withoutFrontier(int look) {
        return (byte) (look & ((1 << FRONTIER_SHIFT) - 1));
    }
}
