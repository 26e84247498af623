package pathscope.parallel;

/** One worker's end of a group that shares nothing but messages, as in MPI. Every worker makes the same calls. */
public interface Communicator {
    int ROOT = 0;

    int rank();

    int size();

    /** Copies the root's message into everyone else's array of the same length. */
    void broadcast(long[] message);

    /** Collects each worker's value in the root's array, by rank. The other workers' arrays are left alone. */
    void gather(long value, long[] values);
}
