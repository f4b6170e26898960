// stb_image_write makes the 8-bit files that fit comfortably in memory. It has no 16-bit samples
// and cannot stream, so the others are put together here, chunk by chunk.

#include "outputs/raster/png.hpp"

#include <cmath>
#include <memory>

#include <zlib.h>

#include "base/wide_loops.hpp"
#include "outputs/raster/deflate.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "recipe/file/png_reader.hpp"

namespace strata {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t end_of_header = 33;
/// libpng refuses a chunk of over 8,000,000 bytes.
constexpr std::size_t most_chunk_bytes = 7'000'000;
constexpr std::size_t most_bytes_in_memory = std::size_t{4} << 20;

void write_chunk(Sink& file, std::string_view type, std::span<const std::uint8_t> data) {
    Bytes head;
    append_big_endian(head, static_cast<std::uint32_t>(data.size()));
    head.insert(head.end(), type.begin(), type.end());
    const uLong type_crc = crc32_z(0, &head[4], type.size());
    Bytes tail;
    append_big_endian(tail, data.empty() ? type_crc : crc32_z(type_crc, data.data(), data.size()));
    file.write(head);
    file.write(data);
    file.write(tail);
}

/// In as many chunks as it takes.
void write_chunks(Sink& file, std::string_view type, std::span<const std::uint8_t> data) {
    for (std::size_t start = 0; start < data.size(); start += most_chunk_bytes) {
        write_chunk(file, type,
                    data.subspan(start, std::min(most_chunk_bytes, data.size() - start)));
    }
}

void write_recipe(Sink& file, std::string_view text) {
    // After the keyword: not compressed, no method, no language, no translated keyword.
    const std::string head = std::string(png_recipe_keyword) + std::string(5, '\0');
    if (head.size() + text.size() > most_chunk_bytes) {
        write_chunks(file, png_long_recipe_chunk,
                     {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    } else if (!text.empty()) {
        const std::string data = head + std::string(text);
        write_chunk(file, "iTXt", Bytes(data.begin(), data.end()));
    }
}

std::string carried_by(const Raster& raster) {
    return carried_text(raster.plan.recipe, raster.carry, raster.labels);
}

void write_header_chunk(Sink& file, const Raster& raster) {
    const std::uint8_t bit_depth = raster.encoding == Encoding::grey16_big_endian ? 16 : 8;
    const std::uint8_t color_type = raster.encoding == Encoding::rgba8  ? 6
                                    : raster.encoding == Encoding::rgb8 ? 2
                                                                        : 0;
    Bytes header;
    append_big_endian(header, raster.region.width);
    append_big_endian(header, raster.region.height);
    for (const std::uint8_t field : {bit_depth, color_type}) {
        header.push_back(field);
    }
    header.resize(header.size() + 3); // deflate, the usual filters, no interlace
    write_chunk(file, "IHDR", header);
}

void write_dpi_chunk(Sink& file, double dpi) {
    const auto dots_per_metre = static_cast<std::uint32_t>(std::lround(dpi / 0.0254));
    Bytes data;
    append_big_endian(data, dots_per_metre);
    append_big_endian(data, dots_per_metre);
    data.push_back(1); // the unit is the metre
    write_chunk(file, "pHYs", data);
}

/// Each row as its difference from the row above. A stripe's first row has none to hand, and takes
/// the difference from the sample to its left.
void filter_rows(const Stripe& stripe, std::size_t row_bytes, std::size_t sample_bytes,
                 std::uint8_t* to) {
    constexpr std::uint8_t sub_filter = 1;
    constexpr std::uint8_t up_filter = 2;
    const std::uint8_t* row = stripe.bytes.data();
    *to++ = sub_filter;
    to = std::copy_n(row, sample_bytes, to);
    to = std::transform(row + sample_bytes, row + row_bytes, row, to, std::minus<std::uint8_t>());
    for (int y = 1; y < stripe.rows; ++y, row += row_bytes) {
        *to++ = up_filter;
        to = std::transform(row + row_bytes, row + 2 * row_bytes, row, to,
                            std::minus<std::uint8_t>());
    }
}

} // namespace

StripeWriter start_png(const Raster& raster, Sink& file) {
    file.write(signature);
    write_header_chunk(file, raster);
    if (raster.dpi > 0) {
        write_dpi_chunk(file, raster.dpi);
    }
    write_recipe(file, carried_by(raster));
    write_chunk(file, "IDAT", ZlibFrame::header());
    const auto frame = std::make_shared<ZlibFrame>();
    const auto filtered_size = [row = raster.row_bytes() + 1](const Stripe& stripe) {
        return row * stripe.rows;
    };
    const auto compress = [=](Stripe& stripe) {
        const std::size_t size = filtered_size(stripe);
        const auto filtered = std::make_unique_for_overwrite<std::uint8_t[]>(size);
        with_wide_vectors([&] {
            filter_rows(stripe, raster.row_bytes(), bytes_per_sample(raster.encoding),
                        filtered.get());
        });
        stripe.checksum = deflate_piece({filtered.get(), size}, stripe.packed);
    };
    const auto deliver = [=, &file](const Stripe& stripe) {
        frame->add(stripe.checksum, filtered_size(stripe));
        write_chunks(file, "IDAT", stripe.packed);
    };
    const auto finish = [frame, &file] {
        write_chunk(file, "IDAT", frame->trailer());
        write_chunk(file, "IEND", {});
    };
    return {raster, compress, deliver, finish};
}

void write_png(const Raster& raster, Sink& file, const Job& job) {
    const std::size_t total = raster.row_bytes() * raster.region.height;
    if (raster.encoding == Encoding::grey16_big_endian || total > most_bytes_in_memory ||
        raster.dpi > 0) {
        write_stripes(start_png(raster, file), job);
        return;
    }
    const Bytes samples = gather(raster, part_of(job, 0, 0.5));
    write_png(samples, {raster.region.width, raster.region.height},
              bytes_per_sample(raster.encoding), carried_by(raster), file, job);
    report_progress(job, 1);
}

void write_png(std::span<const std::uint8_t> samples, Size size, int channels,
               std::string_view recipe, Sink& file, const Job& job) {
    const Bytes png = stb_png(samples, size, channels, job);
    file.write(std::span(png).first(end_of_header));
    write_recipe(file, recipe);
    // stb puts all the pixels into one chunk, which has a length, a type and a checksum.
    constexpr std::size_t before_data = end_of_header + 8;
    constexpr std::size_t after_data = 4 + 12;
    write_chunks(file, "IDAT",
                 std::span(png).subspan(before_data, png.size() - before_data - after_data));
    write_chunk(file, "IEND", {});
}

} // namespace strata
