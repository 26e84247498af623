package pathscope.parallel;

import java.util.concurrent.atomic.AtomicLong;

/** Copies short messages from one thread to one other, in order. The sender may run a few messages ahead. */
final class Channel {
    private static final int CAPACITY = 32;

    private final long[] ring = new long[CAPACITY];
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong received = new AtomicLong();
    private final Doorbell sender = new Doorbell();
    private final Doorbell receiver = new Doorbell();

    void send(long[] message) {
        long start = sent.get();
        long end = start + message.length;
        sender.waitUntil(() -> end - received.get() <= CAPACITY);
        for (int i = 0; i < message.length; i++) {
            ring[(int) (start + i) & (CAPACITY - 1)] = message[i];
        }
        sent.set(end);
        receiver.ring();
    }

    void receive(long[] message) {
        long start = received.get();
        long end = start + message.length;
        receiver.waitUntil(() -> sent.get() >= end);
        for (int i = 0; i < message.length; i++) {
            message[i] = ring[(int) (start + i) & (CAPACITY - 1)];
        }
        received.set(end);
        sender.ring();
    }
}
