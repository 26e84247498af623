package pathscope.trace;

/** Which threads take part in a run. */
public record Cast(Protocol protocol, int threads) {
    public static final Cast SOLO = new Cast(Protocol.SOLO, 1);
    public static final Cast TWO_SIDES = new Cast(Protocol.TWO_SIDES, 2);

    public static final int FORWARD = 0;
    public static final int BACKWARD = 1;

    /** How the threads work together. */
    public enum Protocol {
        SOLO,
        TWO_SIDES,
        WORKERS
    }

    public static Cast workers(int count) {
        return new Cast(Protocol.WORKERS, count);
    }

    public boolean hasWorkers() {
        return protocol == Protocol.WORKERS;
    }

    public boolean hasTwoSides() {
        return protocol == Protocol.TWO_SIDES;
    }

    /** How many searches grow on the map. */
    public int sides() {
        return hasTwoSides() ? 2 : 1;
    }

    public int sideOf(int thread) {
        return hasTwoSides() ? thread : FORWARD;
    }
}
