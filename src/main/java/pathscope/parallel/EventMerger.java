package pathscope.parallel;

import java.io.IOException;
import java.util.List;
import pathscope.trace.Cast;
import pathscope.trace.EventCodec;
import pathscope.trace.EventKind;
import pathscope.trace.EventSink;
import pathscope.trace.Progress;

/** Weaves the events that workers recorded apart into one order that their messages allow: that of taking turns. */
public final class EventMerger {
    private EventMerger() {}

    public static void merge(List<EventCodec.Decoder> byWorker, EventSink sink) throws IOException {
        Cast cast = Cast.workers(byWorker.size());
        Progress progress = new Progress(cast);
        Scheduler scheduler = new Scheduler(cast, Schedule.TURNS, 0, Slowdown.NONE);
        passOnRestOfMove(byWorker.get(Communicator.ROOT), sink);
        for (int ready = progress.ready(); ready != 0; ready = progress.ready()) {
            int worker = Integer.numberOfTrailingZeros(scheduler.choose(ready));
            EventCodec.Decoder events = byWorker.get(worker);
            EventKind move = events.nextKind();
            events.passOn(sink);
            passOnRestOfMove(events, sink);
            progress.recordMove(worker, move);
            scheduler.moved(worker, move);
        }
        sink.commit();
    }

    private static void passOnRestOfMove(EventCodec.Decoder events, EventSink sink) throws IOException {
        while (events.hasNext() && !events.nextKind().startsMove()) {
            events.passOn(sink);
        }
    }
}
