// A RAW says nothing about itself. But ground is smooth, and only the right layout makes it so.

#include <bit>
#include <cmath>
#include <istream>

#include "import/scan.hpp"

namespace strata {
namespace {

struct RawSample {
    int bytes = 2;
    bool big_endian = false;

    [[nodiscard]] float at(const char* stored) const {
        std::uint32_t bits = 0;
        for (int i = 0; i < bytes; ++i) {
            bits = bits << 8 | static_cast<std::uint8_t>(stored[big_endian ? i : bytes - 1 - i]);
        }
        return bytes == 4 ? std::bit_cast<float>(bits) : static_cast<float>(bits);
    }
};

/// Of the square that so many samples fill, or 0.
std::int64_t square_side(std::int64_t length, int bytes) {
    const std::int64_t side = std::llround(std::sqrt(static_cast<double>(length) / bytes));
    return side * side * bytes == length ? side : 0;
}

/// A few pieces of the file, each several rows long, on which to try layouts.
class RawPieces {
public:
    RawPieces(std::istream& file, std::int64_t length) {
        const std::int64_t each = std::min<std::int64_t>(length, 1 << 19);
        const std::int64_t count = std::min<std::int64_t>(length / each, 16);
        for (std::int64_t i = 0; i < count; ++i) {
            std::string& piece = pieces_.emplace_back(each, '\0');
            file.seekg(length / count * i / 4 * 4).read(piece.data(), each);
        }
    }

    /// The mean difference of samples that lie so far apart. Not a number, if too few do.
    [[nodiscard]] double step(RawSample sample, std::int64_t apart) const {
        double sum = 0;
        int count = 0;
        for (const std::string& piece : pieces_) {
            const std::int64_t pairs = std::ssize(piece) / sample.bytes - apart;
            for (std::int64_t i = 0; i < pairs; i += pairs / 2048 | 1) {
                const float first = sample.at(&piece[i * sample.bytes]);
                const float second = sample.at(&piece[(i + apart) * sample.bytes]);
                if (!marks_void(first) && !marks_void(second)) {
                    sum += std::abs(first - second);
                    ++count;
                }
            }
        }
        return count >= 200 ? sum / count : NAN;
    }

    /// About 1 for noise, and far less for ground.
    [[nodiscard]] double roughness(RawSample sample) const {
        const std::int64_t samples = std::ssize(pieces_.front()) / sample.bytes;
        const double far = step(sample, 19) + step(sample, samples * 3 / 11);
        // Other bytes make floats of every size, whose steps say nothing.
        return far > 0 && far < 1e6 ? 2 * step(sample, 1) / far : 1;
    }

    /// Whether a sample is far more like the one a row later than the one half a row later.
    [[nodiscard]] bool has_rows_of(RawSample sample, std::int64_t width) const {
        return step(sample, width) < 0.5 * step(sample, width / 2);
    }

private:
    std::vector<std::string> pieces_;
};

RawSample smoother_order(const RawPieces& pieces, int bytes) {
    return {bytes, pieces.roughness({bytes, true}) < 0.5 * pieces.roughness({bytes, false})};
}

int bytes_by_name(std::string_view extension) {
    return extension == ".r8" ? 1 : extension == ".r16" ? 2 : extension == ".r32" ? 4 : 0;
}

/// Of a .raw, which most often is a square of 16 bits.
int likely_bytes(const RawPieces& pieces, std::int64_t length) {
    if (square_side(length, 2) > 0) {
        return 2;
    }
    int best = 0;
    double least = 0.5;
    for (const int bytes : {2, 4, 1}) {
        const double roughness = pieces.roughness(smoother_order(pieces, bytes));
        if (length % bytes == 0 && roughness < least) {
            best = bytes;
            least = 0.9 * roughness;
        }
    }
    const std::int64_t side_8 = square_side(length, 1);
    const std::int64_t side_32 = square_side(length, 4);
    if (best == 0 && side_32 > 0) {
        refuse("its size is ambiguous: {0} bytes are {1}x{1} samples of 8 bits, {2}x{2} floats, or "
               "16 bits that are not square; give --import-raw WxH",
               length, side_8, side_32);
    }
    return best > 0 ? best : side_8 > 0 ? 1 : 2;
}

/// A square, unless the samples show other rows. 0 if neither holds.
std::int64_t likely_width(const RawPieces& pieces, RawSample sample, std::int64_t length) {
    const std::int64_t side = square_side(length, sample.bytes);
    if (length % sample.bytes != 0 || (side > 0 && pieces.has_rows_of(sample, side))) {
        return side;
    }
    const std::int64_t count = length / sample.bytes;
    std::int64_t best = side;
    double least = INFINITY;
    for (std::int64_t width = 16; width <= std::min<std::int64_t>(count, 1 << 16); ++width) {
        const std::int64_t height = count / width;
        if (count % width == 0 && width <= 16 * height && height <= 16 * width &&
            pieces.has_rows_of(sample, width) && pieces.step(sample, width) < least) {
            best = width;
            least = pieces.step(sample, width);
        }
    }
    return best;
}

struct RawLayout {
    std::int64_t width;
    std::int64_t height;
    RawSample sample;
    bool south_first;
};

RawLayout given_layout(const ImportOptions::Raw& raw, std::int64_t length, int named_bytes) {
    const std::int64_t count = std::int64_t{raw.size.width} * raw.size.height;
    for (const int bytes : {1, 2, 4}) {
        if (count * bytes == length && (named_bytes == 0 || named_bytes == bytes)) {
            return {raw.size.width, raw.size.height, {bytes, raw.big_endian}, raw.south_first};
        }
    }
    refuse("its {} bytes are not {}x{} samples of {} bits", length, raw.size.width, raw.size.height,
           named_bytes > 0 ? fmt::to_string(8 * named_bytes) : "8, 16 or 32");
}

RawLayout likely_layout(std::istream& file, std::int64_t length, int named_bytes, bool from_unity) {
    const RawPieces pieces(file, length);
    const int bytes = named_bytes > 0 ? named_bytes : likely_bytes(pieces, length);
    const RawSample sample = smoother_order(pieces, bytes);
    const std::int64_t width = likely_width(pieces, sample, length);
    if (width == 0) {
        refuse("its {} bytes are no square and show no rows, so the file is cut off or its size is "
               "unknown; give --import-raw WxH",
               length);
    }
    return {width, length / bytes / width, sample, from_unity};
}

} // namespace

Scan decode_raw(std::istream& file, std::string_view extension, bool from_unity,
                const Reading& reading) {
    const std::int64_t length = file.seekg(0, std::ios::end).tellg();
    if (length <= 0) {
        refuse("the file is empty");
    }
    const auto& given = reading.options.raw;
    const auto [width, height, sample, south_first] =
        given ? given_layout(*given, length, bytes_by_name(extension))
              : likely_layout(file, length, bytes_by_name(extension), from_unity);
    const int bytes = sample.bytes;
    const auto white = bytes < 4 ? std::optional(bytes == 1 ? 255.0F : 65535.0F) : std::nullopt;
    constexpr int upside_down = 4;
    Scanner scanner(width, height, {1, white, south_first ? upside_down : 1}, reading);

    const Region part = scanner.part();
    std::vector<float> row(part.width);
    std::string stored(row.size() * bytes, '\0');
    for (std::int64_t y = part.y; y < part.y + part.height; ++y) {
        if (!file.seekg((y * width + part.x) * bytes).read(stored.data(), std::ssize(stored))) {
            refuse_damaged("RAW", "it cannot be read to its end");
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = sample.at(&stored[x * bytes]);
        }
        scanner.put(y, row.data(), 1);
    }
    Scan scan = scanner.finish();
    if (!given) {
        scan.remarks.push_back(fmt::format(
            "assumed {}x{} samples of {} bits, {}-endian, the {} row first; if that is wrong, give "
            "--import-raw WxH[,big][,south]",
            width, height, 8 * bytes, sample.big_endian ? "big" : "little",
            south_first ? "southern" : "northern"));
    }
    return scan;
}

} // namespace strata
