package pathscope.render;

import java.util.ArrayList;
import java.util.List;
import pathscope.grid.Terrain;
import pathscope.replay.Playback;
import pathscope.replay.SearchState;
import pathscope.text.Messages;
import pathscope.trace.Cast;

/** One entry of a scene's legend. {@code letter} is that of a badge; it is empty for a plain swatch. */
public record ColourKey(String label, int colour, String letter) {
    private static final Messages MESSAGES = new Messages("render");

    public static List<ColourKey> of(MapScene scene, Palette palette) {
        List<ColourKey> keys = new ArrayList<>();
        Playback playback = scene.playback();
        boolean heat = playback != null && scene.overlays().contains(Overlay.HEAT);
        if (heat) {
            keys.add(swatch("near", Colours.heat(0)));
            keys.add(swatch("far", Colours.heat(1)));
        }
        for (int side = 0; playback != null && side < playback.cast().sides(); side++) {
            String who = !playback.cast().hasTwoSides() ? "" : side == Cast.FORWARD ? "forward." : "backward.";
            String rest = who.isEmpty() ? "" : "more.";
            if (!heat) {
                keys.add(swatch(who + "closed", palette.side(side).closed()));
            }
            keys.add(swatch((heat ? who : rest) + "open", palette.side(side).open()));
            keys.add(swatch(rest + "frontier", palette.side(side).frontier()));
        }
        keys.add(swatch("wall", palette.wall()));
        if (scene.board().terrain().isWeighted()) {
            keys.add(swatch("heavy", palette.withWeight(palette.floor(), Terrain.MAX_WEIGHT)));
        }
        if (scene.outcome() != null && scene.outcome().path().length > 0) {
            keys.add(swatch("path", palette.path()));
        }
        if (scene.truePath() != null) {
            keys.add(swatch("truePath", palette.truePath()));
        }
        if (playback != null && playback.state().firstMeeting() != SearchState.NONE) {
            keys.add(new ColourKey(MESSAGES.get("touch"), palette.floor(), "T"));
            keys.add(new ColourKey(MESSAGES.get("meeting"), palette.path(), "M"));
        }
        return keys;
    }

    private static ColourKey swatch(String key, int colour) {
        return new ColourKey(MESSAGES.get(key), colour, "");
    }
}
