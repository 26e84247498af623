package pathscope.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedLabTest {
    @ParameterizedTest
    @CsvSource({
        "1.5, 1.8, 1.9, 1.8 times as fast, its own half",
        "0.2, 0.25, 0.9, 4 times slower, saves less",
        "0.9, 1.2, 1.7, no clear gain, samples disagree"
    })
    void claimsAGainOrALossOnlyIfEverySampleAgrees(
            double least, double middle, double most, String effect, String reason) {
        SpeedLab.Result result = new SpeedLab.Result(SpeedLab.Experiment.SIDES, 2, middle, 1, middle, least, most);
        assertThat(SpeedLab.explain(result, 2)).contains(effect, reason);
    }
}
