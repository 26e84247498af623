package pathscope.parallel;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link Communicator} between threads, with a channel each way between the root and every other worker. */
final class ThreadCommunicator implements Communicator {
    private final int rank;
    private final Channel[] fromRoot;
    private final Channel[] toRoot;
    private final long[] single = new long[1];

    private ThreadCommunicator(int rank, Channel[] fromRoot, Channel[] toRoot) {
        this.rank = rank;
        this.fromRoot = fromRoot;
        this.toRoot = toRoot;
    }

    /** Every worker's end, by rank. */
    static List<Communicator> group(int size) {
        Channel[] fromRoot = Stream.generate(Channel::new).limit(size).toArray(Channel[]::new);
        Channel[] toRoot = Stream.generate(Channel::new).limit(size).toArray(Channel[]::new);
        return IntStream.range(0, size)
                .<Communicator>mapToObj(rank -> new ThreadCommunicator(rank, fromRoot, toRoot))
                .toList();
    }

    @Override
    public int rank() {
        return rank;
    }

    @Override
    public int size() {
        return fromRoot.length;
    }

    @Override
    public void broadcast(long[] message) {
        if (rank != ROOT) {
            fromRoot[rank].receive(message);
            return;
        }
        for (int worker = 1; worker < size(); worker++) {
            fromRoot[worker].send(message);
        }
    }

    @Override
    public void gather(long value, long[] values) {
        if (rank != ROOT) {
            single[0] = value;
            toRoot[rank].send(single);
            return;
        }
        values[ROOT] = value;
        for (int worker = 1; worker < size(); worker++) {
            toRoot[worker].receive(single);
            values[worker] = single[0];
        }
    }
}
