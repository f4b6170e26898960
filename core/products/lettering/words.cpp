#include "products/lettering/words.hpp"

#include <numbers>

#include <utf8proc.h>

#include "base/text.hpp"

namespace strata::printing {
namespace {

/// In sizes of the type, from the baseline to an arc.
constexpr double waist = 0.25;

/// Each with the accents that follow it.
std::vector<std::string> letters_of(const std::string& text) {
    std::vector<std::string> letters;
    utf8proc_int32_t last = 0;
    for (std::size_t start = 0; start < text.size();) {
        utf8proc_int32_t letter = 0;
        const auto bytes = std::max<utf8proc_ssize_t>(
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[start]),
                             static_cast<utf8proc_ssize_t>(text.size() - start), &letter),
            1);
        if (letters.empty() || utf8proc_grapheme_break(last, letter)) {
            letters.emplace_back();
        }
        letters.back().append(text, start, bytes);
        start += bytes;
        last = letter;
    }
    return letters;
}

} // namespace

std::vector<Words> Words::pieces() const {
    if (letters.empty()) {
        return {*this};
    }
    Type alone = type;
    alone.tracking = 0;
    std::vector<Words> each;
    each.reserve(letters.size());
    for (const Letter& letter : letters) {
        each.push_back({letter.text, alone, letter.place, 0.5, letter.angle, halo});
    }
    return each;
}

Point heading_at(double degrees) {
    return {cos_degrees(degrees), -sin_degrees(degrees)};
}

Point Arc::at(double along) const {
    const double half = turn * along / 2;
    const double chord =
        std::abs(half) < 1e-3 ? along : along * sin_degrees(half) / (half * std::numbers::pi / 180);
    return middle + heading_at(angle + half) * chord;
}

Arc Arc::raised(double by) const {
    return {middle + heading_at(angle + 90) * by, angle, turn};
}

std::vector<Capsule> footprint_of(const Arc& arc, double width, double size) {
    const double radius = 0.47 * size;
    const double half = std::max(width / 2 - 0.25 * size, 0.0);
    const int steps = 1 + static_cast<int>(std::abs(arc.turn) * width / 8);
    std::vector<Capsule> capsules(steps);
    for (int i = 0; i < steps; ++i) {
        capsules[i] = {arc.at(half * (2.0 * i / steps - 1)),
                       arc.at(half * (2.0 * (i + 1) / steps - 1)), radius};
    }
    return capsules;
}

std::vector<Capsule> footprint_of(const Words& straight, double width) {
    const Point middle =
        straight.place + heading_at(straight.angle) * ((0.5 - straight.anchor) * width);
    return footprint_of(Arc{middle, straight.angle}.raised(waist * straight.type.size), width,
                        straight.type.size);
}

bool can_curve(const std::string& text) {
    bool apart = true;
    with_letters(text, [&](char32_t letter) {
        // Latin, Greek, Cyrillic and Armenian; their signs; and the scripts of East Asia.
        apart = apart &&
                (letter < 0x590 || (letter >= 0x1e00 && letter < 0x2028) ||
                 (letter >= 0x2e80 && letter < 0xa000) || (letter >= 0xac00 && letter < 0xd7a4));
        return letter;
    });
    return apart;
}

Words set_along(const Arc& arc, const std::string& text, const Type& type, const Measure& measure) {
    Words words{text, type, arc.raised(-waist * type.size).middle, 0.5, arc.angle};
    if (arc.turn == 0 || !can_curve(text)) {
        return words;
    }
    const double width = measure(text, type);
    std::string so_far;
    for (const std::string& letter : letters_of(text)) {
        // Measured with all before it, so that pairs keep their kerning.
        so_far += letter;
        const double along = measure(so_far, type) - (measure(letter, type) + width) / 2;
        const Arc here{arc.at(along), arc.angle + arc.turn * along};
        words.letters.push_back({letter, here.raised(-waist * type.size).middle, here.angle});
    }
    return words;
}

} // namespace strata::printing
