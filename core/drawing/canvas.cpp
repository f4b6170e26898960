#include "drawing/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "base/mutex.hpp"
#include "drawing/painter.hpp"

namespace strata {
namespace {

// Like every number here, this is part of the format: another number, another world.
constexpr int canvas_side = 512;

/// What the strokes up to each one have painted, for as long as someone holds that. Whoever does
/// holds those strokes too, so an address cannot be used again while its canvas lives.
class KnownCanvases {
public:
    std::shared_ptr<const Canvas> after(const Strokes* link, const CanvasBase& base) {
        const std::lock_guard lock(mutex_);
        const auto found = canvases_.find(key_of(link, base));
        auto canvas = found != canvases_.end() ? found->second.lock() : nullptr;
        return canvas && canvas->base == base ? canvas : nullptr;
    }

    void add(const Strokes* link, const std::shared_ptr<const Canvas>& canvas) {
        const std::lock_guard lock(mutex_);
        std::erase_if(canvases_, [](const auto& entry) { return entry.second.expired(); });
        canvases_[key_of(link, canvas->base)] = canvas;
    }

private:
    using Key = std::tuple<const Strokes*, Coat, float>;

    static Key key_of(const Strokes* link, const CanvasBase& base) {
        return {link, base.coat, base.only.value_or(Surrounds()).none};
    }

    Mutex mutex_;
    std::map<Key, std::weak_ptr<const Canvas>> canvases_;
};

} // namespace

Roughness::Blend::Blend(const Roughness& roughness, float size) : roughness_(roughness) {
    size = std::clamp(size, sizes.back(), sizes.front());
    float squares = 0;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const float ratio = sizes[i] / size;
        weights_[i] = ratio < 1 ? ratio : 1 / (ratio * ratio * ratio);
        squares += weights_[i] * weights_[i];
    }
    for (float& weight : weights_) {
        weight /= std::sqrt(squares);
    }
}

std::vector<float> Roughness::Blend::row(int left, int y, int width) const {
    std::vector<float> sums(width);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        std::transform(
            sums.begin(), sums.end(), roughness_.layers[i].row(y) + left, sums.begin(),
            [weight = weights_[i]](float sum, float noise) { return sum + weight * noise; });
    }
    for (float& sum : sums) {
        sum = std::min(std::max(sum, -1.0F), 1.0F);
    }
    return sums;
}

Region canvas_region(Size map) {
    const double scale = static_cast<double>(canvas_side) / std::max(map.width, map.height);
    const auto cells = [&](int pixels) {
        return std::max(static_cast<int>(std::round(pixels * scale)), 1);
    };
    return {0, 0, cells(map.width), cells(map.height), scale};
}

Painted paint_strokes(const CanvasBase& base, const Strokes* strokes, const Job& job) {
    if (strokes == nullptr) {
        return {{CanvasPainter(base, job).share()}};
    }
    static KnownCanvases known;
    constexpr std::size_t milestone = 32;
    const auto is_kept = [&](const Strokes& link) {
        const std::size_t age = strokes->count - link.count;
        return age <= 1 || (link.count % milestone == 0 && age < 2 * milestone);
    };
    Painted painted;
    std::shared_ptr<const Canvas> start;
    std::vector<const Strokes*> unpainted;
    for (const Strokes* link = strokes;
         link != nullptr && (!start || strokes->count - link->count < 2 * milestone);
         link = link->earlier.content.get()) {
        const auto canvas = known.after(link, base);
        start = start ? start : canvas;
        if (!start) {
            unpainted.push_back(link);
        } else if (canvas && is_kept(*link)) {
            painted.kept.push_back(canvas);
        }
    }
    CanvasPainter painter = start ? CanvasPainter(*start, job) : CanvasPainter(base, job);
    std::for_each(unpainted.rbegin(), unpainted.rend(), [&](const Strokes* link) {
        if (link->count > base.only.value_or(Surrounds()).skipped) {
            paint_stroke(painter, link->last);
        }
        if (is_kept(*link)) {
            known.add(link, *painted.kept.insert(painted.kept.begin(), painter.share()));
        }
    });
    return painted;
}

} // namespace strata
