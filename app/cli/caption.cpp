#include "cli/caption.hpp"

#include <cmath>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#include <utf8proc.h>

#include "base/embedded.hpp"
#include "products/pictures/ramp.hpp"

namespace strata {

EmbeddedFiles embedded_fonts();

bool write_caption(Grid<Color>& picture, const Region& box, std::string_view words, Color ink) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(embedded_fonts()[0].bytes.data()),
                   0);
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(box.height));
    int ascent = 0;
    stbtt_GetFontVMetrics(&font, &ascent, nullptr, nullptr);
    const auto baseline = static_cast<int>(std::lround(static_cast<float>(ascent) * scale));

    Grid<std::uint8_t> glyph;
    bool has_all = true;
    for (float pen = 0; !words.empty() && pen < static_cast<float>(box.width);) {
        utf8proc_int32_t letter = 0;
        words.remove_prefix(std::max<utf8proc_ssize_t>(
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(words.data()),
                             std::ssize(words), &letter),
            1));
        has_all = has_all && stbtt_FindGlyphIndex(&font, letter) != 0;
        const float shift = pen - std::floor(pen);
        int left = 0;
        int top = 0;
        int right = 0;
        int bottom = 0;
        stbtt_GetCodepointBitmapBoxSubpixel(&font, letter, scale, scale, shift, 0, &left, &top,
                                            &right, &bottom);
        glyph.resize(right - left, bottom - top);
        stbtt_MakeCodepointBitmapSubpixel(&font, glyph.row(0), glyph.width(), glyph.height(),
                                          glyph.width(), scale, scale, shift, 0, letter);
        left += static_cast<int>(pen);
        top += baseline;
        for (int y = std::max(top, 0); y < std::min(top + glyph.height(), box.height); ++y) {
            for (int x = std::max(left, 0); x < std::min(left + glyph.width(), box.width); ++x) {
                Color& pixel = picture(static_cast<int>(box.x) + x, static_cast<int>(box.y) + y);
                pixel = mix(pixel, ink, static_cast<float>(glyph(x - left, y - top)) / 255);
            }
        }
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
        pen += static_cast<float>(advance) * scale;
    }
    return has_all;
}

} // namespace strata
