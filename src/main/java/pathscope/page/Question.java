package pathscope.page;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pathscope.grid.Terrain;
import pathscope.lesson.Activity;
import pathscope.lesson.Moment;
import pathscope.lesson.Prediction;
import pathscope.lesson.Text;
import pathscope.replay.Playback;
import pathscope.run.Recording;

/**
 * A question with every answer already judged.
 *
 * @param answers none if the answer is a click on the map; then there is a verdict for each cell
 * @param solution the number of an answer or cell that is right
 */
record Question(List<String> answers, List<Prediction> verdicts, int solution) {
    static Question of(Activity.Choose choice) {
        List<Prediction> verdicts = IntStream.range(0, choice.answers().size())
                .mapToObj(answer -> new Prediction(
                        answer == choice.right(), choice.explanation().inCurrentLanguage()))
                .toList();
        return new Question(
                choice.answers().stream().map(Text::inCurrentLanguage).toList(), verdicts, choice.right());
    }

    /** Which cell is taken next, if any is. */
    static Optional<Question> nextCell(Recording recording, Moment moment) {
        Playback playback = recording.newPlayback();
        playback.seek(moment.position(recording.trace()));
        Terrain terrain = playback.board().terrain();
        return Prediction.nextTaking(playback).stream()
                .boxed()
                .findFirst()
                .map(taking -> new Question(
                        List.of(),
                        IntStream.range(0, terrain.size())
                                .mapToObj(cell -> Prediction.judge(playback, terrain.cell(cell)))
                                .toList(),
                        recording.trace().cell(taking)));
    }
}
