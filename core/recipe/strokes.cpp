#include "recipe/strokes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>

#include <xxhash.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

std::uint64_t hash_after(std::uint64_t hash, const Stroke& stroke) {
    const std::array numbers = {static_cast<double>(stroke.brush),
                                stroke.radius.x,
                                stroke.radius.y,
                                stroke.strength,
                                stroke.softness,
                                stroke.level.value_or(-1),
                                static_cast<double>(stroke.landform)};
    hash = XXH64(numbers.data(), sizeof numbers, hash);
    hash = XXH64(stroke.biome.data(), stroke.biome.size(), hash);
    return XXH64(stroke.path.data(), std::span(stroke.path).size_bytes(), hash);
}

void check_stroke(const Stroke& stroke) {
    for (const double radius : {stroke.radius.x, stroke.radius.y}) {
        require_within("a stroke's radius", radius, legal_brush_radius);
    }
    require_within("a stroke's strength", stroke.strength, legal_brush_share);
    require_within("a stroke's softness", stroke.softness, legal_brush_share);
    require_within("a stroke's level", stroke.level.value_or(0), legal_brush_share);
    if (stroke.biome.size() > limits::name_bytes) {
        refuse("a stroke's biome has {} bytes, but the limit is {}", stroke.biome.size(),
               limits::name_bytes);
    }
    if (stroke.path.empty()) {
        refuse("a stroke's path needs a point, such as \"0.5,0.5\"");
    }
    constexpr Range near_map{-limits::stroke_overshoot, 1 + limits::stroke_overshoot};
    for (const Fractions& point : stroke.path) {
        require_within("a stroke's x", point.x, near_map);
        require_within("a stroke's y", point.y, near_map);
    }
}

/// "0,5,0,1" would otherwise pass for two points.
void refuse_decimal_commas(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    for (std::size_t at = text.find_first_not_of(blanks); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(blanks, at);
        const std::string_view word = text.substr(at, end - at);
        if (word.find('.') == std::string_view::npos &&
            std::ranges::count(word.substr(0, word.size() - 1), ',') > 1) {
            refuse("path has {}, but numbers have a decimal point, as in \"0.2,0.5 0.25,0.75\"",
                   quote(word));
        }
        at = text.find_first_not_of(blanks, end);
    }
}

} // namespace

bool paints_on(Brush brush, Coat coat) {
    switch (brush) {
    case Brush::eraser: return true;
    case Brush::warmer:
    case Brush::colder: return coat == Coat::temperature;
    case Brush::wetter:
    case Brush::drier: return coat == Coat::moisture;
    case Brush::biome:
    case Brush::clear: return coat == Coat::marks;
    case Brush::raise:
    case Brush::lower:
    case Brush::flatten:
    case Brush::smooth: return coat == Coat::sculpt;
    case Brush::valley: return coat == Coat::land;
    // New land takes the place of what was sculpted there.
    default: return coat == Coat::land || coat == Coat::sculpt;
    }
}

Strokes::Strokes(Shared<Strokes> before, Stroke stroke)
    : earlier(std::move(before)), last(std::move(stroke)), points(last.path.size()) {
    if (earlier) {
        count += earlier->count;
        points += earlier->points;
        brushes = earlier->brushes;
        landforms = earlier->landforms;
        reads_ground = earlier->reads_ground;
        hashes = earlier->hashes;
    }
    brushes.set(static_cast<std::size_t>(last.brush));
    if (last.brush == Brush::landform) {
        landforms.set(static_cast<std::size_t>(last.landform));
    }
    reads_ground = reads_ground || (last.brush == Brush::flatten && !last.level);
    for (std::size_t coat = 0; coat < coat_count; ++coat) {
        if (paints_on(last.brush, static_cast<Coat>(coat))) {
            hashes[coat] = hash_after(hashes[coat], last);
        }
    }
}

// Left to themselves, the links would free each other in one deep recursion.
Strokes::~Strokes() {
    for (auto link = std::move(earlier.content); link.use_count() == 1;) {
        link = std::shared_ptr(link->earlier.content);
    }
}

void add_stroke(Drawing& drawing, Stroke stroke) {
    // No file keeps these for other brushes.
    if (stroke.brush != Brush::flatten) {
        stroke.level.reset();
    }
    if (stroke.brush != Brush::landform) {
        stroke.landform = {};
    }
    if (stroke.brush != Brush::biome) {
        stroke.biome.clear();
    }
    check_stroke(stroke);
    const std::uint64_t hash = hash_after(drawing.strokes.hash, stroke);
    auto longer = std::make_shared<const Strokes>(drawing.strokes, std::move(stroke));
    if (longer->count > limits::strokes || longer->points > limits::stroke_points) {
        refuse("a drawing may have at most {} strokes, with {} points in all", limits::strokes,
               limits::stroke_points);
    }
    drawing.strokes = {std::move(longer), hash};
}

std::vector<Stroke> strokes_of(const Drawing& drawing) {
    std::vector<Stroke> strokes(stroke_count(drawing));
    for (const auto* link = &drawing.strokes; *link; link = &(*link)->earlier) {
        strokes[(*link)->count - 1] = (*link)->last;
    }
    return strokes;
}

void set_strokes(Drawing& drawing, std::vector<Stroke> strokes) {
    // Those before the first change keep their links, and so the canvases painted of them.
    Drawing changed = drawing;
    for (const auto* link = &drawing.strokes; *link; link = &(*link)->earlier) {
        const std::size_t index = (*link)->count - 1;
        if (index >= strokes.size() || strokes[index] != (*link)->last) {
            changed.strokes = (*link)->earlier;
        }
    }
    const auto alike = static_cast<int>(stroke_count(changed));
    if (alike < drawing.frozen) {
        const auto gained = std::ssize(strokes) - static_cast<int>(stroke_count(drawing));
        changed.frozen = std::max(drawing.frozen + static_cast<int>(gained), alike);
    }
    for (Stroke& stroke : std::span(strokes).subspan(alike)) {
        add_stroke(changed, std::move(stroke));
    }
    drawing = changed;
}

Drawing frozen_part(Drawing drawing) {
    while (drawing.frozen >= 0 && std::cmp_greater(stroke_count(drawing), drawing.frozen)) {
        drawing.strokes = Shared<Strokes>(drawing.strokes->earlier);
    }
    drawing.frozen = -1;
    return drawing;
}

Stroke open_sea() {
    return {.brush = Brush::sea, .radius = {2, 2}, .softness = 0, .path = {{0.5, 0.5}}};
}

std::string path_text(const std::vector<Fractions>& path) {
    std::string text;
    for (const Fractions& point : path) {
        fmt::format_to(std::back_inserter(text), "{}{},{}", text.empty() ? "" : " ", point.x,
                       point.y);
    }
    return text;
}

std::vector<Fractions> parse_path(std::string_view text) {
    refuse_decimal_commas(text);
    constexpr std::string_view gaps = ", \t\r\n";
    std::vector<Fractions> path;
    std::optional<double> x;
    for (std::size_t at = text.find_first_not_of(gaps);
         at != std::string_view::npos && path.size() <= limits::stroke_points;) {
        const std::size_t end = text.find_first_of(gaps, at);
        const std::optional<double> number = parse_number(text.substr(at, end - at));
        if (!number) {
            refuse("path has {}, but must be points such as \"0.2,0.5 0.25,0.75\"",
                   quote(text.substr(at, end - at)));
        }
        if (x) {
            path.push_back({*x, *number});
        }
        x = x ? std::nullopt : number;
        at = text.find_first_not_of(gaps, end);
    }
    if (x) {
        refuse("the last point of this path has an x, but no y");
    }
    return path;
}

} // namespace strata
