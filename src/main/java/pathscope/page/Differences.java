package pathscope.page;

import com.carrotsearch.hppc.IntArrayList;

/** Rows of numbers, each saved as its difference from the row before, which compresses far better. */
final class Differences {
    private final IntArrayList saved = new IntArrayList();
    private final int[] last;

    Differences(int width) {
        last = new int[width];
    }

    void add(int... row) {
        for (int column = 0; column < last.length; column++) {
            saved.add(row[column] - last[column]);
            last[column] = row[column];
        }
    }

    int[] toArray() {
        return saved.toArray();
    }
}
