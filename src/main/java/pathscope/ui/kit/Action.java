package pathscope.ui.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can do, whether by menu, button or key.
 *
 * @param key names its label, and is its controls' id
 * @param checked set for an action that is on or off
 */
public record Action(
        String key,
        Runnable work,
        BooleanSupplier enabled,
        @Nullable BooleanSupplier checked,
        List<KeyCombination> shortcuts) {

    public static Action of(String key, Runnable work, String... shortcuts) {
        return new Action(
                key,
                work,
                () -> true,
                null,
                Arrays.stream(shortcuts).map(Action::parse).toList());
    }

    /** Such as {@code Shortcut+Shift+S}, with the key as {@link KeyCode} names it. */
    private static KeyCombination parse(String shortcut) {
        List<KeyCombination.Modifier> modifiers = new ArrayList<>();
        Map.of(
                        "Shortcut+",
                        KeyCombination.SHORTCUT_DOWN,
                        "Shift+",
                        KeyCombination.SHIFT_DOWN,
                        "Alt+",
                        KeyCombination.ALT_DOWN)
                .forEach((name, modifier) -> {
                    if (shortcut.contains(name)) {
                        modifiers.add(modifier);
                    }
                });
        return new KeyCodeCombination(
                KeyCode.valueOf(shortcut.substring(shortcut.lastIndexOf('+') + 1)),
                modifiers.toArray(KeyCombination.Modifier[]::new));
    }

    public Action when(BooleanSupplier condition) {
        return new Action(key, work, condition, checked, shortcuts);
    }

    public Action checkedWhen(BooleanSupplier condition) {
        return new Action(key, work, enabled, condition, shortcuts);
    }

    public String label() {
        return Ui.text(key);
    }

    public void run() {
        if (enabled.getAsBoolean()) {
            work.run();
        }
    }

    /** Its keys as the shortcuts sheet and tooltips spell them. */
    public String keysText() {
        return shortcuts.stream().map(Action::spell).distinct().collect(Collectors.joining(",  "));
    }

    private static String spell(KeyCombination shortcut) {
        return shortcut.getName()
                .replace("Shortcut", System.getProperty("os.name", "").startsWith("Mac") ? "Cmd" : "Ctrl")
                .replace("Open Bracket", "[")
                .replace("Close Bracket", "]")
                .replaceAll("Equals|Add|Plus", "=")
                .replaceAll("Minus|Subtract", "−")
                .replace("Left", "←")
                .replace("Right", "→")
                .replaceAll("(?<!Page )Up", "↑")
                .replaceAll("(?<!Page )Down", "↓")
                .replace("Comma", ",")
                .replace("Period", ".");
    }

    /** Shows its state as it is now. */
    public MenuItem menuItem() {
        MenuItem item = checked == null ? new MenuItem(label()) : Menus.checked(label(), checked.getAsBoolean());
        item.setId("menu-" + key.replace('.', '-'));
        item.setDisable(!enabled.getAsBoolean());
        item.setOnAction(event -> run());
        if (!shortcuts.isEmpty()) {
            item.setAccelerator(shortcuts.get(0));
        }
        return item;
    }
}
