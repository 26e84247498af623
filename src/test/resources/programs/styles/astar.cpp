#include <algorithm>
#include <iostream>
#include <queue>
#include <unordered_map>
#include "pathscope.h"
using namespace std;

bool operator<(const Cell& a, const Cell& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

vector<Cell> search(Problem& problem) {
    using Entry = pair<double, Cell>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> open;
    unordered_map<Cell, double> g{{problem.start(), 0}};
    unordered_map<Cell, Cell> parent;
    unordered_map<Cell, bool> closed;
    open.push({0, problem.start()});
    while (!open.empty()) {
        Cell cell = open.top().second;
        open.pop();
        if (cell == problem.goal()) {
            vector<Cell> path{cell};
            while (parent.count(path.back())) path.push_back(parent[path.back()]);
            reverse(path.begin(), path.end());
            return path;
        }
        if (closed[cell]) continue;
        closed[cell] = true;
        cout << "at " << cell << endl;
        for (auto [near, cost] : problem.neighbors(cell)) {
            if (!g.count(near) || g[cell] + cost < g[near]) {
                g[near] = g[cell] + cost;
                parent[near] = cell;
                open.push({g[near] + problem.heuristic(near), near});
            }
        }
    }
    return {};
}

int main() { cout << "my own test" << endl; }
