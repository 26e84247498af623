// What Pathscope gives to search(problem). This copy is for your editor; Pathscope uses its own.
#ifndef PATHSCOPE_H
#define PATHSCOPE_H

#include <cstddef>
#include <iosfwd>
#include <typeindex>  // The lightest header that declares std::hash.
#include <vector>

// A column and a row, from 0 at the top left. It can be the key of a map or an unordered_map.
struct Cell {
    int x;
    int y;
};

// A neighbour, and the cost of moving to it.
struct Move {
    Cell cell;
    double cost;
};

// One map.
class Problem {
public:
    Problem(int width, int height, Cell start, Cell goal)
        : width_(width), height_(height), start_(start), goal_(goal) {}

    Cell start() const { return start_; }
    Cell goal() const { return goal_; }
    int width() const { return width_; }
    int height() const { return height_; }

    // The moves out of a cell. Each call is one step of the search.
    std::vector<Move> neighbors(Cell cell) const;

    // An estimate of the cost from a cell to the goal, never too high.
    double heuristic(Cell cell) const;

private:
    int width_;
    int height_;
    Cell start_;
    Cell goal_;
};

// Templates, so that an operator of your own takes precedence.
template <class = void> bool operator==(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
template <class = void> bool operator!=(Cell a, Cell b) { return !(a == b); }
template <class = void> bool operator<(Cell a, Cell b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
template <class = void> bool operator>(Cell a, Cell b) { return b < a; }

template <class Letter, class Traits>
std::basic_ostream<Letter, Traits>& operator<<(std::basic_ostream<Letter, Traits>& out, Cell cell) {
    return out << '(' << cell.x << ", " << cell.y << ')';
}

namespace std {
template <>
struct hash<Cell> {
    size_t operator()(Cell cell) const noexcept {
        return static_cast<size_t>(cell.y) * 4099 + static_cast<size_t>(cell.x);
    }
};
}  // namespace std

#endif
