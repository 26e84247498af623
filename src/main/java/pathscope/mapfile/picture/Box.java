package pathscope.mapfile.picture;

import pathscope.mapfile.symbol.Outline;

/** A rectangle of a picture's pixels. */
record Box(int left, int top, int width, int height) {
    static Box whole(Pixels pixels) {
        return new Box(0, 0, pixels.width, pixels.height);
    }

    /** What is left without the plain margin, which has the tone of the top left pixel. Marks in it do not count. */
    static Box insideMargin(Pixels pixels) {
        int margin = pixels.at(0, 0);
        int left = pixels.width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < pixels.height; y++) {
            int from = 0;
            while (from < pixels.width && isPlain(pixels, from, y, margin)) {
                from++;
            }
            int to = pixels.width;
            while (to > Math.max(from, right) && isPlain(pixels, to - 1, y, margin)) {
                to--;
            }
            if (from < pixels.width) {
                left = Math.min(left, from);
                right = Math.max(right, to);
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        return top < 0 ? whole(pixels) : new Box(left, top, right - left, bottom - top);
    }

    private static boolean isPlain(Pixels pixels, int x, int y, int margin) {
        return pixels.at(x, y) == margin || pixels.at(x, y) >= pixels.firstMark;
    }

    long area() {
        return (long) width * height;
    }

    /** Of whatever is not the margin's tone. */
    Outline outlineIn(Pixels pixels) {
        int margin = pixels.at(0, 0);
        return new Outline(width, height, (x, y) -> pixels.at(left + x, top + y) != margin);
    }
}
