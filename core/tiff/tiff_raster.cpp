// A TIFF by libtiff alone, for builds without GDAL.

#include <array>
#include <cmath>
#include <cstring>

#include "base/text.hpp"
#include "recipe/grey_picture.hpp"
#include "tiff/geography.hpp"

namespace strata::tiff {
namespace {

using SampleReader = float (*)(const std::byte* samples, std::size_t index);

template <class T>
float sample_at(const std::byte* samples, std::size_t index) {
    T value;
    std::memcpy(&value, samples + index * sizeof value, sizeof value);
    return std::abs(static_cast<double>(value)) < 1e38 ? static_cast<float>(value) : NAN;
}

SampleReader reader_for(int format, int bits) {
    switch (format << 16 | bits) {
    case SAMPLEFORMAT_UINT << 16 | 8: return sample_at<std::uint8_t>;
    case SAMPLEFORMAT_UINT << 16 | 16: return sample_at<std::uint16_t>;
    case SAMPLEFORMAT_UINT << 16 | 32: return sample_at<std::uint32_t>;
    case SAMPLEFORMAT_INT << 16 | 8: return sample_at<std::int8_t>;
    case SAMPLEFORMAT_INT << 16 | 16: return sample_at<std::int16_t>;
    case SAMPLEFORMAT_INT << 16 | 32: return sample_at<std::int32_t>;
    case SAMPLEFORMAT_IEEEFP << 16 | 32: return sample_at<float>;
    case SAMPLEFORMAT_IEEEFP << 16 | 64: return sample_at<double>;
    default:
        refuse("this TIFF has an unusual kind of {}-bit sample; save it with 16-bit whole numbers "
               "or 32-bit floats",
               bits);
    }
}

/// Gives the rows that many samples, by Catmull-Rom or from the nearest, and makes them columns.
Grid<float> stretched_and_turned(const Grid<float>& values, int count, bool cubic) {
    Grid<float> out(values.height(), count);
    for (int x = 0; x < count; ++x) {
        const double place = (x + 0.5) * values.width() / count - 0.5;
        const int left = static_cast<int>(std::floor(cubic ? place : place + 0.5));
        const auto t = static_cast<float>(place - left);
        for (int y = 0; y < values.height(); ++y) {
            const auto at = [&](int step) {
                return values(std::clamp(left + step, 0, values.width() - 1), y);
            };
            const auto [a, b, c, d] = std::array{at(-1), at(0), at(1), at(2)};
            const float bend = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a);
            out(y, x) = cubic ? b + t / 2 * (c - a + t * bend) : b;
        }
    }
    return out;
}

class Raster : public GeoRaster {
public:
    explicit Raster(const std::filesystem::path& path)
        : file_(path), placement_(placement_of(file_)) {
        const auto width = file_.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        const auto height = file_.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        if (std::max<std::int64_t>(width, height) > limits::side) {
            refuse("the picture is {}x{}, but may have at most {} pixels on a side", width, height,
                   limits::side);
        }
        size = {static_cast<int>(width), static_cast<int>(height)};
        placed = placement_.has_value();
        if (placed && placement_->assumed) {
            remarks.push_back(
                fmt::format("assumed that its cells are in {}, as it names no projection",
                            placement_->units == Placement::Units::degrees ? "degrees" : "metres"));
        }
        orientation = placed ? 1 : number(TIFFTAG_ORIENTATION);
        const int look = number(TIFFTAG_PHOTOMETRIC);
        if (number(TIFFTAG_BITSPERSAMPLE) < 8 || look > PHOTOMETRIC_RGB) {
            decode_as_colours();
            return;
        }
        find_blocks(look == PHOTOMETRIC_RGB);
        if (channels == 1) {
            find_meaning(look == PHOTOMETRIC_MINISWHITE);
        }
    }

    [[nodiscard]] std::vector<float> read(const Region& part) const override {
        std::vector<float> samples(std::size_t{1} * part.width * part.height * channels);
        for (auto top = part.y - part.y % block_.height; top < part.y + part.height;
             top += block_.height) {
            for (auto left = part.x - part.x % block_.width; left < part.x + part.width;
                 left += block_.width) {
                for (int channel = 0; channel < channels; ++channel) {
                    copy_from_block(left, top, channel, part, samples);
                }
            }
        }
        for (float& value : samples) {
            value = marks_void(value) || value == no_data_
                        ? NAN
                        : static_cast<float>(value * scaling_.scale + scaling_.offset);
        }
        return samples;
    }

    [[nodiscard]] Ground ground(const Region& part) const override {
        return placement_->ground(part);
    }

    [[nodiscard]] Grid<float> warped(const Grid<float>& values, const Region& /*part*/, Size to,
                                     bool cubic) const override {
        return stretched_and_turned(stretched_and_turned(values, to.width, cubic), to.height,
                                    cubic);
    }

private:
    [[nodiscard]] int number(std::uint32_t tag) const { return file_.field<std::uint16_t>(tag); }

    /// libtiff turns palettes, single bits and the like into 8-bit colours, as one block.
    void decode_as_colours() {
        check_picture_size(size.width, size.height);
        block_ = size;
        channels = stride_ = 4;
        white = 255;
        bytes_.resize(std::size_t{4} * size.width * size.height);
        file_.require(TIFFReadRGBAImageOriented(file_.get(), size.width, size.height,
                                                reinterpret_cast<std::uint32_t*>(bytes_.data()),
                                                number(TIFFTAG_ORIENTATION), 1) != 0);
        held_ = 0;
    }

    /// Strips are tiles as wide as the picture.
    void find_blocks(bool rgb) {
        const int bands = number(TIFFTAG_SAMPLESPERPIXEL);
        if (bands > 4) {
            refuse("this TIFF has {} bands; save the height alone", bands);
        }
        const int bits = number(TIFFTAG_BITSPERSAMPLE);
        const int format = number(TIFFTAG_SAMPLEFORMAT);
        sample_ = reader_for(format, bits);
        channels = !rgb || bands < 3 ? 1 : placed ? 3 : bands;
        in_planes_ = number(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
        stride_ = in_planes_ ? 1 : bands;
        if (format == SAMPLEFORMAT_UINT) {
            white = static_cast<float>(std::ldexp(1.0, bits) - 1);
        }
        tiled_ = TIFFIsTiled(file_.get()) != 0;
        const auto side = [&](std::uint32_t tag) -> std::int64_t {
            return file_.field<std::uint32_t>(tag);
        };
        const auto across = side(tiled_ ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH);
        const auto down = tiled_ ? side(TIFFTAG_TILELENGTH)
                                 : std::min(side(TIFFTAG_ROWSPERSTRIP), side(TIFFTAG_IMAGELENGTH));
        file_.require(across > 0 && down > 0);
        if (across > (std::int64_t{1} << 30) / down / (stride_ * bits / 8)) {
            refuse("it is stored in pieces of {}x{}, too large to hold; save it in tiles", across,
                   down);
        }
        block_ = {static_cast<int>(across), static_cast<int>(down)};
        row_bytes_ = across * stride_ * bits / 8;
    }

    void find_meaning(bool white_is_least) {
        constexpr std::uint32_t gdal_no_data_tag = 42113;
        const std::string mark = file_.text(gdal_no_data_tag);
        names_its_voids = !mark.empty();
        if (const auto value = parse_number(mark); value && std::abs(*value) < 1e38) {
            no_data_ = static_cast<float>(*value);
        }
        if (white_is_least && white) {
            scaling_ = {-1, *white};
        } else if (placed) {
            scaling_ = scaling_of(file_);
            white = scaling_ == Scaling{} ? white : std::nullopt;
            // In 8 bits, it is only a picture of the ground.
            highest_ground = white == 255 ? 0 : highest_on_earth;
        }
    }

    void decode_block(std::int64_t left, std::int64_t top, int plane) const {
        TIFF* tiff = file_.get();
        const std::uint32_t index = row_bytes_ == 0 ? 0
                                    : tiled_        ? TIFFComputeTile(tiff, left, top, 0, plane)
                                                    : TIFFComputeStrip(tiff, top, plane);
        if (held_ != index) {
            held_.reset();
            bytes_.resize(row_bytes_ * std::min<std::int64_t>(block_.height, size.height - top));
            const auto decode = tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
            file_.require(decode(tiff, index, bytes_.data(), std::ssize(bytes_)) ==
                          std::ssize(bytes_));
            held_ = index;
        }
    }

    void copy_from_block(std::int64_t left, std::int64_t top, int channel, const Region& part,
                         std::vector<float>& samples) const {
        decode_block(left, top, in_planes_ ? channel : 0);
        const auto right = std::min(left + block_.width, part.x + part.width);
        const auto bottom = std::min(top + block_.height, part.y + part.height);
        for (auto y = std::max(top, part.y); y < bottom; ++y) {
            for (auto x = std::max(left, part.x); x < right; ++x) {
                const auto pixel = (y - top) * block_.width + x - left;
                samples[((y - part.y) * part.width + x - part.x) * channels + channel] =
                    sample_(bytes_.data(), pixel * stride_ + (in_planes_ ? 0 : channel));
            }
        }
    }

    File file_;
    std::optional<Placement> placement_;
    Scaling scaling_;
    float no_data_ = NAN;

    SampleReader sample_ = sample_at<std::uint8_t>;
    Size block_;
    bool tiled_ = false;
    bool in_planes_ = false;
    /// The samples of a pixel in a block.
    int stride_ = 1;
    /// Of a block in the file; 0 if the whole picture is decoded already.
    std::int64_t row_bytes_ = 0;
    /// The last block that was decoded, which may be the whole picture.
    mutable std::optional<std::uint32_t> held_;
    mutable std::vector<std::byte> bytes_;
};

} // namespace
} // namespace strata::tiff

std::unique_ptr<strata::GeoRaster> strata::open_tiff_raster(const std::filesystem::path& file) {
    return std::make_unique<tiff::Raster>(file);
}
