package pathscope.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import pathscope.testing.Boards;

/** Damages a file a little, mostly in ways that leave enough of its form for a parser to go deep. */
final class Mutator {
    private static final List<String> NUMBERS = List.of(
            "0 1 2 3 -1 -2 7 63 64 65 255 256 4096 4097 99999 2147483647 -2147483648 2147483648 9223372036854775807 99999999999999999999 0.5 1e308 1e999999999 NaN"
                    .split(" "));
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "false",
            "[]",
            "{}",
            "\"\"",
            "[null]",
            "[[]]",
            "-1",
            "\"{\"",
            "\"{0}\"",
            "\"{cell} {other} {g} {to}\"");
    private static final String MARKS = "[]{}(),;:\"'\\<>&#.SG-+| \t\r\n\0";
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
    private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w-]*");
    private static final Pattern LINE = Pattern.compile("(?md)^.*+\n");
    private static final Pattern KEY = Pattern.compile("\"\\w+\": ?");
    private static final String ANY_VALUE = "(?:\"[^\"]*+\"|[\\w.-]++|\\[[^\\[\\]]*+]|\\{[^{}]*+})";
    private static final Pattern VALUE = Pattern.compile("(?<=: ?)" + ANY_VALUE);

    private final SplittableRandom random;

    Mutator(SplittableRandom random) {
        this.random = random;
    }

    byte[] mutate(byte[] sample) {
        String text = new String(sample, ISO_8859_1);
        for (int edits = random.nextBoolean() ? 1 : random.nextInt(2, 5); edits > 0 && !text.isEmpty(); edits--) {
            text = edit(text);
        }
        return text.getBytes(ISO_8859_1);
    }

    /** Changes bytes from a place on, and never the length, so that binary records stay aligned. */
    byte[] overwrite(byte[] sample, int from) {
        byte[] bytes = sample.clone();
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(from, bytes.length);
            bytes[at] = (byte)
                    switch (random.nextInt(4)) {
                        case 0 -> bytes[at] + (random.nextBoolean() ? 1 : -1);
                        case 1 -> random.nextInt(24);
                        case 2 -> bytes[random.nextInt(from, bytes.length)];
                        default -> random.nextInt(256);
                    };
        }
        return bytes;
    }

    /** Each key of a JSON text is as likely as another, however seldom it occurs. */
    private String changeValueOfKey(String text) {
        List<String> keys =
                matches(KEY, text).stream().map(MatchResult::group).distinct().toList();
        Pattern ofKey = Pattern.compile("(?<=" + Pattern.quote(Boards.pick(random, keys)) + ")" + ANY_VALUE);
        String value = switch (random.nextInt(5)) {
            case 0 -> Boards.pick(random, VALUES);
            case 1 -> Boards.pick(random, NUMBERS);
            case 2 -> Boards.pick(random, List.of("true", "false", "0", "1", "2"));
            default -> sampleOf(ofKey, text);
        };
        return replace(ofKey, text, value);
    }

    private String edit(String text) {
        if (random.nextBoolean() && KEY.matcher(text).find()) {
            return changeValueOfKey(text);
        }
        int from = random.nextInt(text.length());
        int to = Math.min(text.length(), from + random.nextInt(1, 20));
        String mark = String.valueOf(MARKS.charAt(random.nextInt(MARKS.length())));
        return switch (random.nextInt(16)) {
            case 0 -> splice(text, from, from + 1, String.valueOf((char) random.nextInt(256)));
            case 1 -> splice(text, from, from + random.nextInt(2), mark);
            case 2 -> splice(text, from, random.nextBoolean() ? to : text.length(), "");
            case 3 ->
                splice(
                        text,
                        from,
                        from,
                        (random.nextBoolean() ? mark : text.substring(from, to)).repeat(1 << random.nextInt(15)));
            case 4, 5, 6 -> replace(NUMBER, text, Boards.pick(random, NUMBERS));
            case 7, 8 -> replace(NUMBER, text, Integer.toString(random.nextInt(12)));
            case 9, 10 -> replace(WORD, text, sampleOf(WORD, text));
            case 11 -> replace(LINE, text, random.nextBoolean() ? "" : sampleOf(LINE, text));
            case 12, 13 -> replace(VALUE, text, Boards.pick(random, VALUES));
            default -> replace(VALUE, text, sampleOf(VALUE, text));
        };
    }

    private String sampleOf(Pattern pattern, String text) {
        List<MatchResult> matches = matches(pattern, text);
        return matches.isEmpty() ? "" : Boards.pick(random, matches).group();
    }

    private String replace(Pattern pattern, String text, String with) {
        List<MatchResult> matches = matches(pattern, text);
        if (matches.isEmpty()) {
            int at = random.nextInt(text.length());
            return splice(text, at, at + 1, with);
        }
        MatchResult match = Boards.pick(random, matches);
        return splice(text, match.start(), match.end(), with);
    }

    private static List<MatchResult> matches(Pattern pattern, String text) {
        return pattern.matcher(text)
                .region(0, Math.min(text.length(), 1 << 15))
                .results()
                .toList();
    }

    private static String splice(String text, int from, int to, String with) {
        return text.substring(0, from) + with + text.substring(to);
    }
}
