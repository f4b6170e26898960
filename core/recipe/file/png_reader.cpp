#include "recipe/file/png_reader.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include <spng.h>

#include "base/fail.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

int read_bytes(spng_ctx* /*context*/, void* stream, void* bytes, std::size_t count) {
    auto& in = *static_cast<std::istream*>(stream);
    return in.read(static_cast<char*>(bytes), static_cast<std::streamsize>(count)) ? 0
                                                                                   : SPNG_IO_EOF;
}

auto open_png(std::istream& png) {
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_stream(context.get(), read_bytes, &png);
    spng_set_chunk_limits(context.get(), limits::recipe_bytes + 1024, 2 * limits::recipe_bytes);
    return context;
}

/// spng hands out only the first of the chunks that it does not know.
std::string long_recipe_in(std::istream& png) {
    constexpr int signature = 8;
    constexpr int checksum = 4;
    std::string text;
    png.seekg(signature);
    for (std::string head(8, '\0'); png.read(head.data(), 8) && !head.ends_with("IDAT");) {
        std::streamoff length = 0;
        for (const unsigned char byte : head.substr(0, 4)) {
            length = length << 8 | byte;
        }
        if (head.ends_with(png_long_recipe_chunk) && text.size() + length <= limits::recipe_bytes) {
            text.resize(text.size() + length);
            png.read(text.data() + text.size() - length, length).ignore(checksum);
        } else {
            png.seekg(length + checksum, std::ios::cur);
        }
    }
    return text;
}

} // namespace

std::string recipe_in_png(std::istream& png, std::string_view source) {
    const auto context = open_png(png);
    std::uint32_t count = 0;
    const int problem = spng_get_text(context.get(), nullptr, &count);
    if (problem != 0 && problem != SPNG_ECHUNKAVAIL) {
        refuse("{} is not a readable PNG: {}", source, spng_strerror(problem));
    }
    std::vector<spng_text> texts(count);
    spng_get_text(context.get(), texts.data(), &count);
    for (const spng_text& text : texts) {
        if (text.keyword == png_recipe_keyword && text.text != nullptr) {
            return text.text;
        }
    }
    std::string text = long_recipe_in(png);
    if (text.empty()) {
        refuse("{} carries no recipe. Strata leaves it out of a part of a map, a tileset and a "
               "picture of the window, and other programs drop it when they save",
               source);
    }
    return text;
}

bool png_has_pixels(std::istream& png, std::span<const std::uint8_t> rgb) {
    const auto context = open_png(png);
    std::vector<std::uint8_t> decoded(rgb.size());
    return spng_decode_image(context.get(), decoded.data(), decoded.size(), SPNG_FMT_RGB8, 0) ==
               0 &&
           std::ranges::equal(decoded, rgb);
}

} // namespace strata
