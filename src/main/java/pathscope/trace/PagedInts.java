package pathscope.trace;

import org.jspecify.annotations.Nullable;

/**
 * A large array of zeros that takes memory only where it is written. One thread writes; another may read at any time
 * and sees either zero or what was written.
 */
final class PagedInts {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    private final int[] @Nullable [] pages;

    PagedInts(int capacity) {
        pages = new int[(capacity >> PAGE_BITS) + 1][];
    }

    int get(int index) {
        int[] page = pages[index >> PAGE_BITS];
        return page == null ? 0 : page[index & (PAGE_SIZE - 1)];
    }

    void set(int index, int value) {
        int[] page = pages[index >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE_SIZE];
            pages[index >> PAGE_BITS] = page;
        }
        page[index & (PAGE_SIZE - 1)] = value;
    }
}
