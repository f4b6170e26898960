// stb_image_write takes only whole pictures. So each row of blocks is encoded as a picture of its
// own, and they are joined as restart intervals (ITU-T T.81, B.2), at which a decoder starts afresh
// too. The pixels are those of one large picture.

#include "outputs/raster/stb_writer.hpp"
#include "outputs/raster/writers.hpp"

namespace strata {
namespace {

constexpr int jpeg_block = 8;

enum JpegMarker : std::uint8_t {
    any_marker = 0xFF,
    start_of_frame = 0xC0,
    first_restart = 0xD0,
    end_of_image = 0xD9,
    start_of_scan = 0xDA,
    restart_interval = 0xDD
};

/// A segment is a marker of two bytes, and a length that counts itself.
std::size_t end_of_segment(const Bytes& jpeg, std::size_t start) {
    return start + 2 + (jpeg[start + 2] << 8 | jpeg[start + 3]);
}

std::size_t find_segment(const Bytes& jpeg, JpegMarker marker) {
    std::size_t start = 2;
    while (jpeg[start + 1] != marker) {
        start = end_of_segment(jpeg, start);
    }
    return start;
}

void set_two_bytes(std::uint8_t* bytes, int number) {
    bytes[0] = static_cast<std::uint8_t>(number >> 8);
    bytes[1] = static_cast<std::uint8_t>(number);
}

/// The header of the first slice, changed into that of the whole picture.
Bytes jpeg_header(Bytes slice, const Region& whole) {
    constexpr std::size_t place_of_height = 5;
    const std::size_t scan = find_segment(slice, start_of_scan);
    slice.resize(end_of_segment(slice, scan));
    set_two_bytes(&slice[find_segment(slice, start_of_frame) + place_of_height], whole.height);
    Bytes interval = {any_marker, restart_interval, 0, 4, 0, 0};
    set_two_bytes(&interval[4], (whole.width + jpeg_block - 1) / jpeg_block);
    slice.insert(slice.begin() + static_cast<std::ptrdiff_t>(scan), interval.begin(),
                 interval.end());
    return slice;
}

void encode_slices(const Raster& raster, Stripe& stripe) {
    stripe.packed.clear();
    for (int y = 0; y < stripe.rows; y += jpeg_block) {
        const Bytes slice = stb_jpeg(std::span(stripe.bytes).subspan(y * raster.row_bytes()),
                                     {raster.region.width, std::min(jpeg_block, stripe.rows - y)},
                                     bytes_per_sample(raster.encoding), {});
        if (const int before = (stripe.top + y) / jpeg_block; before == 0) {
            stripe.packed = jpeg_header(slice, raster.region);
        } else {
            stripe.packed.push_back(any_marker);
            stripe.packed.push_back(static_cast<std::uint8_t>(first_restart + (before - 1) % 8));
        }
        const std::span blocks =
            std::span(slice).subspan(end_of_segment(slice, find_segment(slice, start_of_scan)));
        stripe.packed.insert(stripe.packed.end(), blocks.begin(), blocks.end() - 2);
    }
}

} // namespace

StripeWriter start_jpeg(const Raster& raster, Sink& file) {
    return {raster, [raster](Stripe& stripe) { encode_slices(raster, stripe); },
            [&file](const Stripe& stripe) { file.write(stripe.packed); },
            [&file] {
                file.write(Bytes{any_marker, end_of_image});
            }};
}

} // namespace strata
