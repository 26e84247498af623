package pathscope.lesson;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pathscope.text.BadInputException;
import pathscope.text.Named;

/** A JSON object whose wrong or missing values become messages that name the place and the key. */
record Fields(String place, JsonObject object) {
    <T> T get(String key, Function<JsonElement, T> parser) {
        if (!object.has(key)) {
            throw error("missing", key);
        }
        try {
            return placing(() -> parser.apply(object.get(key)));
        } catch (IllegalStateException
                | UnsupportedOperationException
                | IllegalArgumentException
                | NoSuchElementException unfit) {
            String value = object.get(key).toString();
            throw error("badValue", value.substring(0, Math.min(value.length(), 60)), key);
        }
    }

    <T> T get(String key, T fallback, Function<JsonElement, T> parser) {
        return object.has(key) ? get(key, parser) : fallback;
    }

    <E extends Enum<E> & Named> E choice(String key, E fallback) {
        return get(
                key,
                fallback,
                id -> Named.find(fallback.getDeclaringClass(), id.getAsString()).orElseThrow());
    }

    <T> List<T> list(String key, List<T> fallback, Function<String, Optional<T>> parser) {
        return get(
                key,
                fallback,
                array -> array.getAsJsonArray().asList().stream()
                        .map(item -> parser.apply(item.getAsString()).orElseThrow())
                        .toList());
    }

    /** Puts this place before any complaint that the work makes. */
    <T> T placing(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException complaint) {
            throw new BadInputException(place + ": " + complaint.getMessage(), complaint);
        }
    }

    BadInputException error(String key, Object... arguments) {
        return new BadInputException(place + ": " + LessonFile.MESSAGES.get(key, arguments));
    }
}
