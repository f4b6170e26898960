#pragma once

#include <map>
#include <span>

#include "products/shapes/shapes.hpp"

namespace strata::printing {

/// What is taken on a map.
class Room {
public:
    static constexpr int nobody = -1;

    /// It is quickest for shapes about `cell` long.
    explicit Room(double cell) : cell_(cell) {}

    void take(std::span<const Capsule> shape, int owner = nobody) {
        for (const Capsule& capsule : shape) {
            for_each_cell(capsule, [&](Cell cell) { cells_[cell].emplace_back(capsule, owner); });
        }
    }

    /// What an owner took is free for it.
    [[nodiscard]] bool is_free(std::span<const Capsule> shape, int owner = nobody) const {
        bool free = true;
        for (const Capsule& capsule : shape) {
            for_each_cell(capsule, [&](Cell cell) {
                const auto found = free ? cells_.find(cell) : cells_.end();
                if (found != cells_.end()) {
                    free = std::ranges::none_of(found->second, [&](const auto& taken) {
                        return (owner == nobody || taken.second != owner) &&
                               taken.first.meets(capsule);
                    });
                }
            });
        }
        return free;
    }

private:
    using Cell = std::pair<int, int>;

    void for_each_cell(const Capsule& capsule, auto visit) const {
        const Box box = capsule.bounds();
        const auto index = [&](double place) {
            return static_cast<int>(std::floor(place / cell_));
        };
        for (int y = index(box.top); y <= index(box.bottom()); ++y) {
            for (int x = index(box.left); x <= index(box.right()); ++x) {
                visit(Cell{x, y});
            }
        }
    }

    double cell_;
    std::map<Cell, std::vector<std::pair<Capsule, int>>> cells_;
};

} // namespace strata::printing
