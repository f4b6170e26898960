#include "features/outline.hpp"

namespace strata::works {

Outline::Outline(Polyline ring, const Frame& frame)
    : ring_(std::move(ring)), frame_(frame), bands_(std::min<std::size_t>(ring_.size(), 1024)) {
    for (const MapPoint point : ring_) {
        ends_.add(point);
    }
    for (int edge = 0; edge + 1 < std::ssize(ring_); ++edge) {
        const auto [top, bottom] = std::minmax(ring_[edge].y, ring_[edge + 1].y);
        for (int band = band_of(top); top < bottom && band <= band_of(bottom); ++band) {
            bands_[band].push_back(edge);
        }
    }
}

int Outline::band_of(double y) const {
    const auto count = static_cast<int>(bands_.size());
    return std::clamp(
        static_cast<int>((y - ends_.least.y) / (ends_.most.y - ends_.least.y + 1e-12) * count), 0,
        count - 1);
}

bool Outline::winds_round(MapPoint point) const {
    int turns = 0;
    for (const int edge : bands_[band_of(point.y)]) {
        const MapPoint from = ring_[edge];
        const MapPoint to = ring_[edge + 1];
        if ((from.y <= point.y) != (to.y <= point.y) &&
            from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) <= point.x) {
            turns += to.y > from.y ? 1 : -1;
        }
    }
    return turns != 0;
}

bool Outline::holds(MapPoint on_map) const {
    // The turns round a wrapped axis that bring the point between the ring's extremes.
    const auto turns = [](double at, double least, double most, int side, bool wraps) {
        if (!wraps) {
            return std::pair(0, at >= least && at <= most ? 0 : -1);
        }
        return std::pair(static_cast<int>(std::ceil((least - at) / side)),
                         static_cast<int>(std::floor((most - at) / side)));
    };
    const auto [width, height] = frame_.size;
    const auto [west, east] =
        turns(on_map.x, ends_.least.x, ends_.most.x, width, frame_.wrap != Wrap::none);
    const auto [north, south] =
        turns(on_map.y, ends_.least.y, ends_.most.y, height, frame_.wrap == Wrap::both);
    for (int down = north; !bands_.empty() && down <= south; ++down) {
        for (int across = west; across <= east; ++across) {
            if (winds_round({on_map.x + across * width, on_map.y + down * height})) {
                return true;
            }
        }
    }
    return false;
}

} // namespace strata::works
