package pathscope.mapfile;

import pathscope.text.BadInputException;
import pathscope.text.Messages;

/** The name of what is being read, which every message about it starts with. */
record SourceName(String name) {
    static final Messages MESSAGES = new Messages("mapfile");

    BadInputException error(String key, Object... arguments) {
        return new BadInputException(MESSAGES.get("inFile", name, MESSAGES.get(key, arguments)));
    }

    BadInputException errorAt(int line, String key, Object... arguments) {
        return new BadInputException(MESSAGES.get("atLine", name, line, MESSAGES.get(key, arguments)));
    }
}
