#include "outputs/engines/target_texts.hpp"

#include "base/embedded.hpp"
#include "base/json.hpp"
#include "outputs/engines/engine_layouts.hpp"
#include "products/level/normals.hpp"
#include "products/level/splat.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/slopes.hpp"

namespace strata {

EmbeddedFiles embedded_engine_scripts();

namespace {

std::string number(double value) {
    return fmt::format("{:.10g}", value + 0);
}

/// A note being written, and the figures that every note needs. Lengths are in the engine's units.
class Note {
public:
    Note(std::string_view tool, const EngineLevel& level, std::string_view unit_name,
         double usual_unit)
        : level_(level), world_(level.plan.recipe.world), unit_name_(unit_name),
          text_(fmt::format("Importing this map into {}\n", tool)) {
        const double pixel = metres_per_sample(world_, 1);
        const Region part =
            level.region.value_or(Region{0, 0, world_.size.width, world_.size.height});
        say(fmt::format("The map is {} m wide and {} m long.", number(part.width * pixel),
                        number(part.height * pixel)));
        if (level.region) {
            text_ += fmt::format("It is the part of its world that starts {} m east and {} m south "
                                 "of the corner.\n",
                                 number(part.map_x(0) * pixel), number(part.map_y(0) * pixel));
        }
        if (level.axes.unit != usual_unit) {
            text_ += fmt::format("The engine cannot take that size as it is, so all lengths here "
                                 "and in the files of\nwater and objects are multiplied by {}.\n",
                                 number(level.axes.unit / usual_unit));
        }
    }

    [[nodiscard]] double across(int cells) const {
        return cells * metres_per_sample(world_, level_.layout.whole.scale) * level_.axes.unit;
    }
    [[nodiscard]] double down(int cells) const {
        return cells * metres_per_sample(world_, level_.layout.whole.rows_a_pixel()) *
               level_.axes.unit;
    }
    [[nodiscard]] double range() const { return world_.height_range_metres * level_.axes.unit; }
    [[nodiscard]] std::string file(std::string_view stem, std::string_view extension) const {
        return fmt::format("{}{}{}", stem, level_.tiled ? "_x*_y*" : "", extension);
    }
    [[nodiscard]] const std::string& text() const { return text_; }

    void say(std::string_view words) { text_ += fmt::format("\n{}\n", words); }

    void field(std::string_view name, std::string_view value) {
        text_ += fmt::format("    {:<26} {}\n", name, value);
    }
    void field(std::string_view name, double value) { field(name, number(value)); }

    /// Which file, and which of its `channels`, holds each of these materials or biomes.
    void list_weights(std::string_view stem, int channels, const auto& entries) {
        for (int i = 0; i < std::ssize(entries); ++i) {
            const std::string name = file(fmt::format("{}_{}", stem, i / channels + 1), ".png");
            field(channels == 1 ? name : fmt::format("{} {}", name, "RGBA"[i % channels]),
                  entries[i].name);
        }
    }

    /// For each column and row of tiles.
    void list_tiles(std::string_view x_name, auto x_of, std::string_view y_name, auto y_of) {
        for (int column = 0; column < level_.layout.tiles.width; ++column) {
            field(fmt::format("x{}: {}", column, x_name), x_of(column));
        }
        for (int row = 0; row < level_.layout.tiles.height; ++row) {
            field(fmt::format("y{}: {}", row, y_name), y_of(row));
        }
    }

    void describe_water_and_objects() {
        const auto count = [&](MapShape::Kind kind) {
            return static_cast<double>(std::ranges::count(level_.water, kind, &MapShape::kind));
        };
        say(count(MapShape::Kind::sea) == 0
                ? "There is no sea."
                : fmt::format("The sea's surface is at {:.6g} {}.", level_.plan.sea_level * range(),
                              unit_name_));
        text_ += fmt::format("water.json has the level and the outline of each body of water, and "
                             "the rivers as lines.\n");
        field("Lakes", count(MapShape::Kind::lake));
        field("Rivers", count(MapShape::Kind::river));
        if (level_.plan.earthworks) {
            text_ += "features.json has what you built as lines, with the bridges. The masks named "
                     "road and pad\nare white on those.\n";
        }
        if (level_.has_objects) {
            text_ += fmt::format("{} has an object a line; its rotation is in degrees about the "
                                 "upright axis.\n",
                                 file("objects", ".csv"));
        }
        text_ += fmt::format("Places are in the scene's coordinates, in {}: {}.\n", unit_name_,
                             level_.axes.words());
        text_ +=
            fmt::format("{} shows where water gathers, and {} where erosion laid ground down.\n",
                        file("flow", ".png"), file("deposit", ".png"));
    }

private:
    const EngineLevel& level_;
    const WorldSettings& world_;
    std::string_view unit_name_;
    std::string text_;
};

} // namespace

std::string unity_note(const EngineLevel& level) {
    const Layout& layout = level.layout;
    Note note("Unity", level, "m", 1);
    const int cells = layout.left_of(1);
    const std::string width = number(note.across(cells));
    const std::string length = number(note.down(cells));
    note.say(
        fmt::format("1. Add a Terrain at the origin. In its settings choose Import Raw, and {}:",
                    note.file("height", ".raw")));
    note.field("Depth", "Bit 16");
    note.field("Resolution", cells + 1);
    note.field("Byte Order", "Windows");
    note.field("Flip Vertically", "off");
    note.field("Terrain Size",
               fmt::format("X {}, Y {}, Z {}", width, number(note.range()), length));
    if (level.tiled) {
        note.say("   Each tile is a terrain of its own and shares its edges with its neighbours.\n"
                 "   Row y0 is the northern one, but Terrain Toolbox's batch import counts from\n"
                 "   the south. Put their south-west corners here:");
        note.list_tiles(
            "Position X", [&](int column) { return note.across(column * cells); }, "Position Z",
            [&](int row) { return note.down((layout.tiles.height - 1 - row) * cells); });
    }
    note.say(fmt::format(
        "2. Give the terrain a layer for each material, in this order, and apply the splat maps\n"
        "   with the Terrain Tools package. Import them uncompressed, with sRGB and Alpha Is\n"
        "   Transparency off, and a Max Size of at least {}. Select one terrain at a time, since\n"
        "   Terrain Tools spreads a splat map over all that are selected.",
        cells));
    note.field("Control Texture Resolution", cells);
    note.list_weights("materials", splat_channels, materials_of(level.plan.recipe));
    note.say(fmt::format("3. Or use one layer, with {} as its Diffuse and Size {} by {}.",
                         note.file("color", ".png"), width, length));
    note.describe_water_and_objects();
    note.say(fmt::format("{} has the OpenGL convention, as Unity does. These weigh the biomes:",
                         note.file("normal", ".png")));
    note.list_weights("splat", splat_channels, level.plan.legend);
    return note.text();
}

std::string unreal_note(const EngineLevel& level) {
    // At Z scale 1 the 16 bits span 512 cm, and their middle lies at the landscape's location.
    constexpr double span = 512;
    Note note("Unreal Engine", level, "cm", 100);
    const Size cells{level.layout.whole.width - 1, level.layout.whole.height - 1};
    const int component = unreal_component(level.layout);
    const int sections = component % 2 == 0 ? 2 : 1;
    note.say(level.tiled
                 ? "1. In Landscape mode choose Import from File, and height_x0_y0.png. Say "
                   "Yes to\n   \"Use Tiled Image?\": the tiles make one landscape."
                 : "1. In Landscape mode choose Import from File, and height.png.");
    note.say("   The location is the landscape's centre; this one puts its corner at the origin.");
    note.field("Flip Y Axis", "off");
    note.field("Location X", note.across(cells.width) / 2);
    note.field("Location Y", note.down(cells.height) / 2);
    note.field("Location Z", note.range() / 2);
    note.field("Scale", fmt::format("X {}, Y {}, Z {}", number(note.across(1)),
                                    number(note.down(1)), number(note.range() / span)));
    note.field("Section Size", fmt::format("{0}x{0} Quads", component / sections));
    note.field("Sections Per Component", fmt::format("{0}x{0}", sections));
    note.field("Number of Components",
               fmt::format("{} x {}", cells.width / component, cells.height / component));
    note.field("Overall Resolution", fmt::format("{} x {}", cells.width + 1, cells.height + 1));
    note.say("2. Choose a landscape material with these weight-blended layers, and give each its\n"
             "   file:");
    note.list_weights("material", 1, materials_of(level.plan.recipe));
    note.describe_water_and_objects();
    note.say(fmt::format("{} has the biomes' colours. {} has the DirectX convention, as Unreal\n"
                         "does. These weigh the biomes:",
                         note.file("color", ".png"), note.file("normal", ".png")));
    note.list_weights("weight", 1, level.plan.legend);
    return note.text();
}

std::string godot_note(const EngineLevel& level) {
    const Layout& layout = level.layout;
    const int start = terrain3d_start(layout);
    Note note("Godot", level, "m", 1);
    note.say(
        "Put this folder into a project of Godot 4.4 or later, open level.tscn and press F6.\n"
        "WASD walks, Shift runs, Space jumps, and a drag looks around. It needs no add-on.\n"
        "In the editor, select Player and press F to find the ground. The scene is yours to\n"
        "add to: exporting again changes the land, and leaves level.tscn and player.gd alone.");
    note.describe_water_and_objects();
    note.say("To sculpt and paint the terrain in Godot, import it with the Terrain3D add-on:");
    note.say("1. Open addons/terrain_3d/tools/importer.tscn and select Importer. Leave its own\n"
             "   vertex spacing at 1, so that positions count samples.");
    note.field("Region Size", layout.block);
    note.field("Height File Name", note.file("height", ".exr"));
    note.field("Control File Name", note.file("control", ".exr"));
    note.field("Import Scale", level.axes.unit);
    note.field("Height Offset", 0);
    if (level.tiled) {
        note.say(
            "   Choose Run Import for each tile in turn, at its own Import Position. The importer\n"
            "   takes none beyond 8192 either way.");
        note.list_tiles(
            "Position X", [&](int column) { return start + layout.left_of(column); }, "Position Y",
            [&](int row) { return start + layout.top_of(row); });
    } else {
        note.field("Import Position", fmt::format("{0}, {0}", start));
    }
    note.say("2. Run the import and save the data. Give your scene's Terrain3D that folder, and:");
    note.field("Vertex Spacing", note.across(1));
    const std::vector<GroundMaterial>& materials = materials_of(level.plan.recipe);
    for (std::size_t id = 0; id < materials.size(); ++id) {
        note.field(fmt::format("Texture {}", id), materials[id].name);
    }
    note.say(fmt::format(
        "Without textures, give {} as Color File Name. It tints any that you add.\n"
        "{} has the OpenGL convention, as Godot does. These weigh the materials and the\n"
        "biomes; keep their .import files, or Godot will wipe weights where alpha is 0.",
        note.file("color", ".png"), note.file("normal", ".png")));
    note.list_weights("materials", splat_channels, materials);
    note.list_weights("splat", splat_channels, level.plan.legend);
    return note.text();
}

std::string_view engine_asset(std::string_view name) {
    return embedded_file(embedded_engine_scripts(), name);
}

std::string godot_script(const EngineLevel& level) {
    const Layout& layout = level.layout;
    const Recipe& recipe = level.plan.recipe;
    const double spacing = metres_per_sample(recipe.world, layout.whole.scale) * level.axes.unit;
    std::string tiles;
    for (int row = 0; row < layout.tiles.height; ++row) {
        for (int column = 0; column < layout.tiles.width; ++column) {
            tiles += fmt::format("\n\t\"{}\": Vector2i({}, {}),",
                                 level.tiled ? fmt::format("_x{}_y{}", column, row) : "",
                                 layout.left_of(column), layout.top_of(row));
        }
    }
    // GDScript reads JSON's lists.
    const auto material = [](const GroundMaterial& one) {
        return json::on_a_new_line(
            json::list(one.name, to_text(one.color), one.above_slope < upright_degrees));
    };
    const auto object = [](const ScatterRule& rule) {
        return json::on_a_new_line(
            json::list(rule.name, to_text(rule.color),
                       figure_names.at(static_cast<std::size_t>(rule.figure))));
    };
    return fmt::format("{}\n\nconst SAMPLES := Vector2i({}, {})\nconst CORNER := Vector2.ONE * {}\n"
                       "const VERTEX_SPACING: float = {}\nconst UNIT: float = {}\n"
                       "const TILES := {{{}\n}}\nconst MATERIALS := {}\nconst OBJECTS := {}\n",
                       engine_asset("level.gd"), layout.whole.width, layout.whole.height,
                       number(terrain3d_start(layout) * spacing), number(spacing),
                       number(level.axes.unit), tiles,
                       json::text(json::array(materials_of(recipe), material)),
                       level.has_objects ? json::text(json::array(recipe.scatter, object)) : "[]");
}

} // namespace strata
