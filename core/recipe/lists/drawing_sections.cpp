#include <algorithm>
#include <array>
#include <cmath>

#include "base/base64.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/strokes.hpp"

namespace strata {
namespace {

constexpr std::array picture_uses = {"height", "sketch"};

void read_stroke(const ListItem& item, Recipe& recipe) {
    Stroke stroke{
        static_cast<Brush>(item.choice("brush", {brush_names.begin(), brush_names.end()}))};
    item.read("radius", legal_brush_radius, stroke.radius.x);
    stroke.radius.y = stroke.radius.x;
    item.read("radius_y", legal_brush_radius, stroke.radius.y);
    item.read("strength", legal_brush_share, stroke.strength);
    item.read("softness", legal_brush_share, stroke.softness);
    if (item.has("level")) {
        stroke.level = item.number("level", legal_brush_share);
    }
    if (stroke.brush == Brush::landform || item.has("landform")) {
        stroke.landform = static_cast<Landform>(
            item.choice("landform", {landform_names.begin(), landform_names.end()}));
    }
    if (stroke.brush == Brush::biome || item.has("biome")) {
        stroke.biome = item.text("biome");
    }
    stroke.path = parse_path(item.verbatim("path"));
    add_stroke(recipe.drawing, std::move(stroke));
}

std::string format_stroke(const Stroke& stroke) {
    const auto line_if = [](bool wanted, std::string_view key, double number) {
        return wanted ? fmt::format("{} = {}\n", key, toml_real(number)) : "";
    };
    const std::string paint =
        stroke.brush == Brush::landform
            ? fmt::format("landform = \"{}\"\n",
                          landform_names[static_cast<std::size_t>(stroke.landform)])
        : stroke.brush == Brush::biome ? fmt::format("biome = {}\n", toml_string(stroke.biome))
                                       : "";
    return fmt::format(
        "\n[[stroke]]\nbrush = \"{}\"\n{}radius = {}\n{}strength = {}\nsoftness = {}\n{}path = "
        "\"{}\"\n",
        name_of(stroke.brush), paint, toml_real(stroke.radius.x),
        line_if(stroke.radius.y != stroke.radius.x, "radius_y", stroke.radius.y),
        toml_real(stroke.strength), toml_real(stroke.softness),
        line_if(stroke.level.has_value(), "level", stroke.level.value_or(0)),
        path_text(stroke.path));
}

std::string format_strokes(const Recipe& recipe) {
    std::string text;
    for (const Stroke& stroke : strokes_of(recipe.drawing)) {
        text += format_stroke(stroke);
    }
    return text;
}

void read_picture(const ListItem& item, Recipe& recipe) {
    const std::string_view use =
        picture_uses[item.choice("use", {picture_uses.begin(), picture_uses.end()})];
    Shared<GreyPicture>& slot = use == "height" ? recipe.imported.picture : recipe.drawing.sketch;
    if (slot) {
        refuse("there are two {} pictures; keep one", use);
    }
    const std::vector<double> sides = item.numbers("size");
    if (sides.size() != 2 || !std::ranges::all_of(sides, [](double side) {
            return std::abs(side) < 1e9 && side == std::floor(side);
        })) {
        refuse("size must be two whole numbers, such as [512, 512]");
    }
    const auto packed = from_base64(item.verbatim("data"));
    if (!packed) {
        refuse("data must be Base64, as Strata wrote it");
    }
    slot = share_picture(
        unpack_levels(*packed, {static_cast<int>(sides[0]), static_cast<int>(sides[1])}));
    slot->text.get([&] { return to_base64(*packed); });
}

std::string format_pictures(const Recipe& recipe) {
    std::string text;
    const auto append = [&](std::string_view use, const Shared<GreyPicture>& picture) {
        if (picture) {
            const Levels& levels = picture->levels;
            const std::string& data =
                picture->text.get([&] { return to_base64(pack_levels(levels)); });
            text += fmt::format("\n[[picture]]\nuse = \"{}\"\nsize = [{}, {}]\ndata = '''\n", use,
                                levels.width(), levels.height());
            text.reserve(text.size() + data.size() + 4);
            text.append(data).append("'''\n");
        }
    };
    append("sketch", recipe.drawing.sketch);
    append("height", recipe.imported.picture);
    return text;
}

/// Nothing can make a stroke or a picture without checking it.
void valid_by_construction(const Recipe& /*recipe*/) {}

} // namespace

ListSection stroke_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"brush", choice, "What it paints.", {}, "", {brush_names.begin(), brush_names.end()}},
        {"landform",
         choice,
         "What kind of land the landform brush paints.",
         {},
         "",
         {landform_names.begin(), landform_names.end()}},
        {"biome", text, "The name of the biome that the biome brush paints."},
        {"radius", real, "A fraction of the map's width.", legal_brush_radius},
        {"radius_y", real, "A fraction of the map's height; without it, the radius.",
         legal_brush_radius},
        {"strength", real, "How strongly it paints.", legal_brush_share},
        {"softness", real, "How gradually its edge fades.", legal_brush_share},
        {"level", real,
         "The height that flatten levels to; without it, that of the ground at the first point.",
         legal_brush_share},
        {"path", text, "Points in fractions of the map, such as 0.5,0.2 0.7,0.3."},
    };
    return {.name = "stroke",
            .help = "What has been drawn on the map, the oldest first.",
            .keys = std::move(keys),
            .most = limits::strokes,
            .read = read_stroke,
            .format = format_strokes,
            .validate = valid_by_construction,
            .clear = [](Recipe& recipe) { recipe.drawing.strokes = {}; }};
}

ListSection picture_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"use",
         choice,
         "What the picture is for.",
         {},
         "",
         {picture_uses.begin(), picture_uses.end()}},
        {"size", pair, "Its width and height, in whole pixels.", {1, limits::picture_side}},
        {"data", text, "Its samples in Base64, as Strata wrote them."},
    };
    return {.name = "picture",
            .help = "An imported heightmap, and a sketch.",
            .keys = std::move(keys),
            .most = 2,
            .read = read_picture,
            .format = format_pictures,
            .validate = valid_by_construction,
            .clear = [](Recipe& recipe) { recipe.imported.picture = recipe.drawing.sketch = {}; }};
}

} // namespace strata
