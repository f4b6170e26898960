#include "io/raster.hpp"

#include <bit>
#include <condition_variable>
#include <cstring>
#include <mutex>

#include "base/parallel.hpp"

namespace strata {
namespace {

static_assert(std::endian::native == std::endian::little, "floats are written as they lie");

/// What one thread reuses from band to band.
struct Workspace {
    Patch patch;
    Picture picture;
    RowBand band;
};

void encode(const Raster& raster, const Region& region, Workspace& space, const Job& job) {
    space.band.bytes.resize(raster.row_bytes() * region.height);
    std::uint8_t* out = space.band.bytes.data();
    const auto values = [&] {
        return map_values(space.patch, raster.plan, raster.map, region, job)->samples();
    };
    switch (raster.encoding) {
    case Encoding::grey8:
        for (const float value : values()) {
            *out++ = static_cast<std::uint8_t>(quantize(value, 255));
        }
        break;
    case Encoding::grey16_big_endian:
        for (const float value : values()) {
            const int level = quantize(value, 65535);
            *out++ = static_cast<std::uint8_t>(level >> 8);
            *out++ = static_cast<std::uint8_t>(level);
        }
        break;
    case Encoding::float32: std::memcpy(out, values().data(), space.band.bytes.size()); break;
    case Encoding::index8:
        std::ranges::copy(space.patch.biomes(raster.plan, region, job)->samples(), out);
        break;
    case Encoding::rgb8:
        paint(space.patch, raster.plan, raster.map, region, space.picture, job);
        for (const Pixel& pixel : space.picture.samples()) {
            std::memcpy(out, &pixel.color, 3);
            out += 3;
        }
        break;
    }
}

/// Lets threads deliver their bands in order.
class Turns {
public:
    /// False if another thread has failed, so that this turn may never come.
    bool wait_for(int turn) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return current_ == turn || current_ == abandoned; });
        return current_ == turn;
    }

    void pass_to(int turn) {
        const std::lock_guard lock(mutex_);
        current_ = current_ == abandoned ? abandoned : turn;
        changed_.notify_all();
    }

    void abandon() { pass_to(abandoned); }

private:
    static constexpr int abandoned = -1;

    std::mutex mutex_;
    std::condition_variable changed_;
    int current_ = 0;
};

/// A tile's height where memory allows, and more for narrow maps.
int rows_per_band(int width) {
    return std::clamp((1 << 21) / width, 2, std::max(64, (1 << 18) / width));
}

} // namespace

int bytes_per_sample(Encoding encoding) {
    switch (encoding) {
    case Encoding::grey16_big_endian: return 2;
    case Encoding::rgb8: return 3;
    case Encoding::float32: return 4;
    default: return 1;
    }
}

void for_each_band(const Raster& raster, const Job& job,
                   const std::function<void(RowBand&)>& prepare,
                   const std::function<void(const RowBand&)>& deliver) {
    const Region& whole = raster.region;
    const int rows = rows_per_band(whole.width);
    const int count = (whole.height + rows - 1) / rows;
    std::atomic<int> next = 0;
    Turns turns;
    parallel_for(std::min(count, thread_count(job)), job, [&](int) {
        try {
            Workspace space;
            RowBand& band = space.band;
            for (int index = next++; index < count; index = next++) {
                band.top = index * rows;
                band.rows = std::min(rows, whole.height - band.top);
                encode(raster, {whole.x, whole.y + band.top, whole.width, band.rows, whole.scale},
                       space, job);
                prepare(band);
                if (!turns.wait_for(index)) {
                    return;
                }
                deliver(band);
                report_progress(job, (index + 1.0) / count);
                turns.pass_to(index + 1);
            }
        } catch (...) {
            turns.abandon();
            throw;
        }
    });
}

} // namespace strata
