#include "export/raster.hpp"

#include <bit>
#include <condition_variable>
#include <mutex>

#include "base/wide_loops.hpp"
#include "products/level/splat.hpp"

namespace strata {
namespace {

static_assert(std::endian::native == std::endian::little, "floats are written as they lie");

/// What one thread reuses from stripe to stripe.
struct Workspace {
    MapPatch patch;
    Picture picture;
    Stripe stripe;
};

void encode(const Raster& raster, const Sampling& sampling, Picture& picture, std::uint8_t* out) {
    const Map& map = raster.map;
    if (raster.draw) {
        raster.draw(sampling, out);
    } else if (const auto* weights = map.as<Product::Weights>()) {
        weights->make(map, sampling, out);
    } else if (raster.encoding == Encoding::index8) {
        std::ranges::copy(map.as<Product::Indices>()->make(sampling)->samples(), out);
    } else if (raster.encoding == Encoding::rgb8) {
        paint(map, sampling, picture);
        encode_colors(picture, out);
    } else {
        encode_values(raster, map_values(map, sampling)->samples(), out);
    }
}

Region region_of(const Stripe& stripe, const Raster& raster) {
    const Region& whole = raster.region;
    const int top = raster.bottom_up ? whole.height - stripe.top - stripe.rows : stripe.top;
    return piece_of(whole, 0, top, whole.width, stripe.rows);
}

void fill_stripe(const Raster& raster, Workspace& space, const Job& job) {
    Stripe& stripe = space.stripe;
    stripe.bytes.resize(raster.row_bytes() * stripe.rows);
    encode(raster, {space.patch, raster.plan, region_of(stripe, raster), job}, space.picture,
           stripe.bytes.data());
    const auto row = [&](int y) { return stripe.bytes.data() + y * raster.row_bytes(); };
    for (int y = 0; raster.bottom_up && y < stripe.rows / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(stripe.rows - 1 - y));
    }
}

/// Lets threads deliver their stripes in order.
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

/// A tile's height where memory allows, and more for narrow maps. With several files, a stripe is
/// worth a thread sooner.
int rows_per_stripe(const Raster& raster, std::size_t files) {
    const int width = raster.region.width;
    const int least_samples = files > 1 ? 1 << 16 : 1 << 18;
    int rows = std::clamp((1 << 21) / width, 2, std::max(64, least_samples / width));
    if (raster.plan.provinces && !raster.draw) {
        // All the provinces under a stripe are in memory at once.
        const Size home = raster.plan.frame.size;
        const double half = std::max(home.width, home.height) * raster.region.rows_a_pixel() / 2;
        rows = static_cast<int>(std::clamp<double>(half, 2, rows));
    }
    return rows < 8 ? rows : rows / 8 * 8;
}

/// What all the maps read to make this stripe. One that reads further samples for itself.
Region ground_for(const Region& stripe, std::span<const StripeWriter> writers) {
    const double scale = writers.front().raster.plan.frame.fineness(stripe);
    int margin = 1;
    for (const StripeWriter& writer : writers) {
        if (const auto* weights = writer.raster.map.as<Product::Weights>()) {
            margin = std::max(margin, weights->reach(writer.raster.map.soft_borders, scale));
        }
    }
    return grown(stripe, is_blurred_whole(stripe, margin) ? margin : 1);
}

/// Each file has its own turns, so the threads follow one another through the files.
bool write_stripe(int index, std::span<const StripeWriter> writers, std::span<Turns> turns,
                  Workspace& space, const Job& job) {
    if (writers.size() > 1) {
        space.patch.cover(ground_for(region_of(space.stripe, writers[0].raster), writers));
    }
    for (std::size_t file = 0; file < writers.size(); ++file) {
        check_cancel(job);
        fill_stripe(writers[file].raster, space, job);
        writers[file].prepare(space.stripe);
        if (!turns[file].wait_for(index)) {
            return false;
        }
        writers[file].deliver(space.stripe);
        if (file + 1 == writers.size()) {
            const double rows_done = space.stripe.top + space.stripe.rows;
            report_progress(job, rows_done / writers[file].raster.region.height);
        }
        turns[file].pass_to(index + 1);
    }
    return true;
}

} // namespace

int bytes_per_sample(Encoding encoding) {
    switch (encoding) {
    case Encoding::grey16_big_endian:
    case Encoding::grey16_little_endian: return 2;
    case Encoding::rgb8: return 3;
    case Encoding::rgba8:
    case Encoding::float32: return 4;
    default: return 1;
    }
}

void encode_values(const Raster& raster, std::span<const float> values, std::uint8_t* out) {
    if (raster.encoding == Encoding::float32) {
        const double range = raster.plan.recipe.world.height_range_metres;
        const float gain = raster.in_metres ? static_cast<float>(range) : 1;
        std::ranges::transform(values, reinterpret_cast<float*>(out),
                               [gain](float value) { return value * gain; });
    } else if (raster.encoding == Encoding::grey8) {
        with_wide_vectors([=] {
            std::ranges::transform(values, out, [](float value) {
                return static_cast<std::uint8_t>(quantize(value, 255));
            });
        });
    } else {
        const int first_shift = raster.encoding == Encoding::grey16_big_endian ? 8 : 0;
        with_wide_vectors([=] {
            std::uint8_t* to = out;
            const int shift = first_shift;
            for (const float value : values) {
                const int level = quantize(value, 65535);
                *to++ = static_cast<std::uint8_t>(level >> shift);
                *to++ = static_cast<std::uint8_t>(level >> (8 - shift));
            }
        });
    }
}

void encode_colors(const Picture& picture, std::uint8_t* out) {
    with_wide_vectors([pixels = picture.samples(), out] {
        std::uint8_t* to = out;
        for (const Pixel& pixel : pixels) {
            *to++ = pixel.color.red;
            *to++ = pixel.color.green;
            *to++ = pixel.color.blue;
        }
    });
}

void write_stripes(std::span<const StripeWriter> writers, const Job& job) {
    const Region& whole = writers.front().raster.region;
    const int rows = rows_per_stripe(writers.front().raster, writers.size());
    const int count = (whole.height + rows - 1) / rows;
    std::atomic<int> next = 0;
    std::vector<Turns> turns(writers.size());
    parallel_for(std::min(count, thread_count(job)), job, [&](int) {
        try {
            Workspace space;
            for (int index = next++; index < count; index = next++) {
                space.stripe.top = index * rows;
                space.stripe.rows = std::min(rows, whole.height - space.stripe.top);
                if (!write_stripe(index, writers, turns, space, job)) {
                    return;
                }
            }
        } catch (...) {
            std::ranges::for_each(turns, &Turns::abandon);
            throw;
        }
    });
    for (const StripeWriter& writer : writers) {
        writer.finish();
    }
}

Bytes gather(const Raster& raster, const Job& job) {
    Bytes samples(raster.row_bytes() * raster.region.height);
    gather(raster, samples.data(), job);
    return samples;
}

void gather(const Raster& raster, std::uint8_t* out, const Job& job) {
    if (raster.patch != nullptr) {
        Picture picture;
        encode(raster, {*raster.patch, raster.plan, raster.region, job}, picture, out);
        return;
    }
    const auto copy = [&](Stripe& stripe) {
        std::ranges::copy(stripe.bytes, out + stripe.top * raster.row_bytes());
    };
    write_stripes({raster, copy}, job);
}

} // namespace strata
