// Right: Dijkstra's search from both ends, over the slabs of nearly perfect routes only.
//
// Each slab gets a height, such that no jump climbs more than 1. A jump costs what it climbs less
// than 1, so a route of t jumps costs t - (height(M) - height(N)), and the cheapest is the shortest.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <queue>
#include <unordered_map>
#include <vector>

using Slab = long long;

static Slab from, to;
static std::vector<Slab> primes;

static std::vector<Slab> divisors(Slab rest) {
    std::vector<Slab> all = {1};
    for (auto prime = primes.begin(); rest > 1; ++prime) {
        const Slab factor = *prime * *prime <= rest ? *prime : rest;
        for (const std::size_t before = all.size(); rest % factor == 0; rest /= factor) {
            for (std::size_t i = 0; i < before; i++) all.push_back(all[all.size() - before] * factor);
        }
    }
    return all;
}

static double level(Slab slab) { return std::log(static_cast<double>(slab)) / std::log(1.5); }

// The best jump multiplies by 3/2: it rises one level, and trades a factor 2 for a factor 3. So the
// 2s that can still be used add a credit, and the 3s that have come take it away. Any other jump,
// from d*q to d*(q + 1), gains at most log2(q + 1) + log3(q) credits, too few to make up for it.
static double height(Slab slab) {
    static const double first = level(from), last = level(to);
    static const double credit = 1 / std::max(16.0, 1.64 * std::log2(static_cast<double>(to)) + 1);
    double twos = 0, threes = 0;
    for (Slab rest = slab; rest % 2 == 0; rest /= 2) twos++;
    for (Slab rest = slab; rest % 3 == 0; rest /= 3) threes++;
    const double here = level(slab);
    return here + credit * (2 * here + std::min(twos, last - here) - std::min(threes, here - first));
}

struct Side {
    int direction;
    Slab start;
    double base = height(start);
    std::unordered_map<Slab, int> jumps = {{start, 0}};
    // The queue takes the greatest first, so it holds costs negated.
    std::priority_queue<std::pair<double, Slab>> open{{}, {{0.0, start}}};

    double cost(Slab slab, int count) const { return count - direction * (height(slab) - base); }
    double radius() const { return -open.top().first; }
};

int main() {
    std::cin >> from >> to;
    for (Slab number = 2; primes.empty() || primes.back() * primes.back() <= to; number++) {
        if (number == 2 || divisors(number).size() == 2) primes.push_back(number);
    }

    Side sides[2] = {{1, from}, {-1, to}};
    int best = from == to ? 0 : -1;
    while (!sides[0].open.empty() && !sides[1].open.empty()) {
        const bool forward = sides[0].jumps.size() <= sides[1].jumps.size();
        Side &side = sides[forward ? 0 : 1];
        const Side &other = sides[forward ? 1 : 0];
        // The most that this side of a route shorter than the best can cost, if it is still unseen.
        const double budget = best < 0 ? INFINITY : sides[0].cost(to, best - 1) - other.radius() + 1e-9;
        if (side.radius() > budget) break;

        const auto [negated, slab] = side.open.top();
        side.open.pop();
        const int count = side.jumps[slab] + 1;
        if (-negated > side.cost(slab, count - 1) + 0.5) continue;  // A shorter way has come since.
        for (const Slab jump : divisors(slab)) {
            const Slab next = slab + side.direction * jump;
            if (jump == 1 || jump >= std::min(slab, next) || next < from || next > to) continue;
            const auto met = other.jumps.find(next);
            if (met != other.jumps.end() && (best < 0 || count + met->second < best)) {
                best = count + met->second;
            }
            const double cost = side.cost(next, count);
            if (cost > budget) continue;
            const auto [known, isNew] = side.jumps.emplace(next, count);
            if (!isNew && known->second <= count) continue;
            known->second = count;
            side.open.emplace(-cost, next);
        }
    }
    std::cout << best << '\n';
}
