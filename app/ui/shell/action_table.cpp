#include "base/text.hpp"
#include "outputs/engines/shader.hpp"
#include "platform/host.hpp"
#include "platform/screen.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/shown_maps.hpp"
#include "state/view/seeds.hpp"
#include "ui/dialogs/small_dialogs.hpp"
#include "ui/lessons/keys.hpp"
#include "ui/shell/close_up_bar.hpp"
#include "ui/shell/shell.hpp"
#include "ui/shell/top_bar.hpp"
#include "ui/tools/map_tools.hpp"

namespace strata::ui {
namespace {

Action starting_group(Action action) {
    action.starts_group = true;
    return action;
}

/// Otherwise it is in no menu, and only its key and the search box reach it.
Action listed_if(bool listed, Action action) {
    action.menu = listed ? action.menu : "";
    return action;
}

Action switch_for(const char* menu, bool& setting, std::string label,
                  std::vector<Shortcut> shortcuts, std::string help = "") {
    return {menu,
            std::move(label),
            std::move(shortcuts),
            [&setting] { setting = !setting; },
            true,
            setting,
            false,
            std::move(help)};
}

/// The views that have a digit, from 1 to 9 and then 0, and two that have a letter.
std::vector<Shortcut> key_for_view(const ViewEntry& entry) {
    if (entry.name == "globe" || entry.name == "method") {
        return {entry.name == "globe" ? "G" : "M"};
    }
    constexpr std::array<std::string_view, 10> names = {
        "biome-editor", "overview", "biome", "height",  "temperature",
        "moisture",     "layers",   "3d",    "compare", "seeds"};
    const auto found = std::ranges::find(names, entry.name);
    return found != names.end() ? std::vector{std::to_string(found - names.begin())}
                                : std::vector<Shortcut>{};
}

void leave_keys_to_walker(std::vector<Action>& table) {
    for (Action& action : table) {
        std::erase_if(action.shortcuts, [](const Shortcut& key) {
            return key.size() == 1 && key.find_first_of("WASDQE") == 0;
        });
    }
}

/// A page keeps no files and does not quit, and its browser keeps some keys for itself.
void fit_to_page(std::vector<Action>& table) {
    const std::map<Shortcut, Shortcut> in_place_of = {
        {"Ctrl+N", "Alt+N"}, {"Ctrl+L", "Alt+L"}, {"F5", "Shift+F5"}};
    std::erase_if(table, [](const Action& action) {
        return action.menu == "File/Open recent" || action.label == "Save as…" ||
               action.label == "Quit";
    });
    for (Action& action : table) {
        if (const auto other =
                in_place_of.find(action.shortcuts.empty() ? "" : action.shortcuts[0]);
            other != in_place_of.end()) {
            action.shortcuts.insert(action.shortcuts.begin(), other->second);
        }
    }
}

// clang-format off
/// What the Show button lists: only the switches that change the view in sight.
void add_show_actions(std::vector<Action>& table, ViewState& view, const Recipe& recipe, const Map* in_sight) {
    constexpr const char* menu = "View/Show";
    const bool overview = view.view == "overview";
    const bool layers = overview || (view.view == "layers" && !view.layer_enlarged);
    const bool biomes = in_sight != nullptr && in_sight->product->shown.key == Product::Key::biome_shares;
    const bool coloured = overview || view.view == "temperature" || view.view == "moisture";
    const bool tools = in_sight != nullptr && view.all_tools;
    for (const Map& map : listed_maps()) {
        if (overview && (map.is_biome() || map.is_style())) {
            const std::optional<Map> style = map.is_style() ? std::optional(map) : std::nullopt;
            table.push_back({menu, map_title(map), {}, [&view, style] { view.style = style; view.drape = style.value_or(view.drape); },
                             true, view.style == style, false, map.product->shown.help});
        }
    }
    table.insert(table.end(), {
        listed_if(biomes || overview || view.view == "seeds", starting_group(switch_for(menu, view.relief, "Shading", {"S"}, "Lights the slopes and darkens deep water."))),
        listed_if(coloured, switch_for(menu, view.grey_fields, "Temperature in grey", {}, "From black for 0 to white for 1, as it is exported."))});
    for (const Field field : all_fields) {
        if (overview && (field != Field::moisture || decides_biomes(recipe, field))) {
            table.push_back({menu, fmt::format("Layers of the {}", field_names[field]), {}, [&view, field] { choose_field(view, field); },
                             true, view.field == field, field == Field::height});
        }
    }
    table.insert(table.end(), {
        listed_if(layers, starting_group(switch_for(menu, view.sums_as_biomes, "Sums as biomes", {}, "Below each layer, the biomes that the sum so far would give."))),
        listed_if(layers, switch_for(menu, view.true_weights, "Layers at their true weights", {"W"}, "Draws each layer only as strongly as it counts beside the heaviest.")),
        listed_if(tools || view.contours, starting_group(switch_for(menu, view.contours, "Contour lines", {"C"}, "A line at every 0.05 of height, counted from the coast."))),
        listed_if(tools || view.profiling, switch_for(menu, view.profiling, "Height profile", {"P"}, "Drag a line across the map to see the heights along it.")),
        listed_if((tools && !recipe.scatter.empty()) || view.objects, switch_for(menu, view.objects, "Trees and rocks", {"O"}, "The objects that go into a game.")),
        listed_if(tools || view.lattice, switch_for(menu, view.lattice, "The cells of a layer", {"L"}, "One layer's lattice, and what its corners hold.")),
        listed_if(tools || view.fine_detail, switch_for(menu, view.fine_detail, "Detail between pixels", {"D"}, "When zoomed in, shows the world more finely than its pixels."))});
}
// clang-format on

} // namespace

// clang-format off
void Shell::add_file_actions(std::vector<Action>& table) {
    const auto& pane = maps_.main_pane();
    const bool on_globe = view_.view == "globe";
    const Map shown = pane ? pane->second : on_globe ? view_.drape : view_.biome_map();
    const auto picture_of_view = [this] { notices_.current.reset(); frames_to_picture_ = 3; };
    const PlanetView globe{view_.globe.projector(view_.globe.last_pane), view_.graticule};
    const InSight sight{shown, on_globe ? view_.globe.magnification() > 1 : !view_.camera.fits(),
                        on_globe ? std::optional(globe) : std::nullopt, view_.globe.last_pane,
                        view_.all_tools && activities()[view_.activity].has(view_named("labels"))};
    table.push_back({"File", "Presets…", {"Ctrl+N"},
                     [this] { show_presets(dialogs_, document_, maps_); }});
    table.push_back({"File", "Open…", {"Ctrl+O"}, [this] { files_.browse_to_open(); }});
    for (const std::filesystem::path& file : settings_.recent) {
        table.push_back({"File/Open recent", to_text(file), {}, [this, file] { files_.open(file); }});
    }
    if (settings_.recent.empty()) {
        table.push_back({"File/Open recent", "Nothing yet", {}, {}, false});
    }
    table.insert(table.end(), {
        {"File", "Import a heightmap or sketch…", {"Ctrl+I"}, [this] { files_.browse_to_import(); }},
        {"File", "Save", {"Ctrl+S"}, [this] { files_.save(); }},
        {"File", "Save as…", {"Ctrl+Shift+S"}, [this] { files_.save_as(); }},
        starting_group({"File", "Export as PNG…", {"Ctrl+P"}, [=, this] { pane ? exports_.as_png(shown) : picture_of_view(); }}),
        {"File", "Export…", {"Ctrl+E"}, [this, sight] {
            view_.flipped = false;
            view_.view == "method" ? exports_.of_method(shown_document().recipe()) : exports_.show_dialog(sight);
        }},
        {"", "Export again", {"Ctrl+Shift+E"}, [this, sight] { exports_.repeat(sight); }},
        {"", "Save a picture of this view", {"F12"}, picture_of_view}});
    for (const std::string_view language : {"GLSL", "HLSL"}) {
        for (const Field field : all_fields) {
            const auto copy = [=, this] {
                platform::set_clipboard(shader_of(shown_document().recipe(), field_names[field], language));
                notices_.tell(fmt::format("Copied the {} noise as {}. Its first lines say what it leaves out.", field_names[field], language));
            };
            table.push_back({"File/Copy as shader", fmt::format("{} in {}", field_titles[field], language), {},
                             copy, true, false, field == Field::height && language == "HLSL"});
        }
    }
    table.push_back(starting_group({"File", "Quit", {"Ctrl+Q"}, [this] { quit(); }}));
    if (platform::page() != nullptr) {
        table.push_back(starting_group({"File", "Copy link", {"Alt+C"}, [this] { copy_link(); }, true, false, false,
                                        "An address that opens this world, this view and a lesson's step."}));
    }
}

void Shell::add_edit_actions(std::vector<Action>& table) {
    table.insert(table.end(), {
        {"Edit", "Undo", {"Ctrl+Z"}, [this] { document_.undo(); }, document_.can_undo()},
        {"Edit", "Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, [this] { document_.redo(); }, document_.can_redo()},
        starting_group({"Edit", "Find a setting or a tool", {"Ctrl+F"}, [this] {
            view_.wants_find = true;
            view_.view = view_.view == "method" ? "overview" : view_.view;
        }}),
        {"", "Smaller brush", {"["}, [this] { view_.pen.resize(0.8); }},
        {"", "Larger brush", {"]"}, [this] { view_.pen.resize(1.25); }},
        {"Edit", "Remove the imported heightmap", {}, [this] { document_.recipe().imported = {}; },
         static_cast<bool>(document_.recipe().imported.picture)},
        {"Edit", "Reset all settings", {}, [this] { document_.replace(document_.baseline()); },
         document_.recipe() != document_.baseline()}});
}

void Shell::add_seed_actions(std::vector<Action>& table) {
    const auto take = [this](const std::string& seed) { parameter("world.seed").set(document_.recipe(), seed); };
    const auto step = [=, this](bool forwards) {
        return [=, this] { take(view_.seeds.step(document_.recipe().world.seed, forwards)); };
    };
    const std::string& seed = document_.recipe().world.seed;
    table.insert(table.end(), {
        starting_group({"Edit", "Random seed", {"R"}, [=] { take(random_seed()); }}),
        {"Edit", "Next seed", {"N"}, step(true)},
        {"Edit", "The seed before", {"B"}, step(false)},
        {"Edit", "Keep this seed as a favourite", {"Ctrl+D"},
         [this] { toggle_favourite(settings_.favourite_seeds, document_.recipe().world.seed); },
         true, std::ranges::count(settings_.favourite_seeds, seed) > 0}});
    for (const std::string& favourite : settings_.favourite_seeds) {
        table.push_back({"Edit/Favourite seeds", favourite, {}, [=] { take(favourite); }, true, favourite == seed});
    }
    const bool pinned = view_.pinned_world == document_.recipe();
    table.insert(table.end(), {
        starting_group({"Edit", "Pin this world, to compare with", {"K"}, [=, this] {
            view_.pinned_world = pinned ? std::nullopt : std::optional(document_.recipe());
            view_.flipped = false;
        }, true, pinned}),
        {"Edit", "Flip to the pinned world", {"X"}, [this] { view_.flipped = !view_.flipped; },
         view_.pinned_world.has_value(), view_.flipped},
        {"Edit", "Go back to the pinned world", {}, [this] { document_.replace(*view_.pinned_world); },
         view_.pinned_world && !pinned}});
}

void Shell::add_view_actions(std::vector<Action>& table) {
    table.push_back({"View", "All tools", {"T"}, [this] { show_all_tools(view_, !view_.all_tools); }, true, view_.all_tools});
    for (const Activity& activity : activities()) {
        for (const ViewEntry& entry : view_table()) {
            if (&activity == &activity_of(entry)) {
                const bool is_map = entry.kind == ViewEntry::Kind::product;
                const bool listed = (view_.all_tools || !entry.advanced) && (!is_map || is_in_use(Map(entry.name), document_.recipe()));
                table.push_back(listed_if(listed, {"View/" + activity.title, entry.title, key_for_view(entry),
                                 [this, &entry] { view_.view = entry.name; }, true, entry.name == view_.view, false, entry.help}));
            }
        }
    }
    const auto& pane = maps_.main_pane();
    if (view_named(view_.view).shows_own_world()) {
        add_show_actions(table, view_, document_.recipe(), pane ? &pane->second : nullptr);
    }
    const bool zooms = pane || view_.view == "globe";
    const bool on_globe = view_.view == "globe" && document_.recipe().world.wrap == Wrap::sphere;
    add_close_up_actions(table, document_, view_, *generator_.snapshot(), (pane || on_globe) && view_named(view_.view).shows_own_world());
    const auto zoom = [this, pane](double factor) {
        return [=, this] {
            pane ? view_.camera.zoom_at(document_.recipe().world.size, pane->first, pane->first.size / 2.0, factor)
                 : view_.globe.zoom(factor);
        };
    };
    const auto scale_text = [this](double scale) {
        return [=, this] {
            settings_.text_scale = std::clamp(scale, Settings::smallest_text, Settings::largest_text);
        };
    };
    table.insert(table.end(), {
        starting_group({"View", "Fit the map", {"F"}, [this] { view_.camera.fit(); view_.globe.fit(); view_.vantage = {}; }}),
        {"View", "Actual pixels", {"A"}, zoom(pane ? 1 / pane->first.zoom : 1), pane.has_value()},
        {"View", "Zoom in", {"+"}, zoom(2), zooms},
        {"View", "Zoom out", {"-"}, zoom(0.5), zooms},
        {"View", "Go to…", {"Ctrl+G"}, [this] { show_go_to(dialogs_, document_, view_); }},
        {"", "Unpin and dismiss", {"Esc"}, [this] { view_.find.clear(); view_.pinned.reset(); view_.framing.reset(); notices_.current.reset(); }},
        {"", "Open the menus", {"F10", "Alt+F"}, [this] { layout_.open_menu("File"); }},
        {"", "Edit menu", {"Alt+E"}, [this] { layout_.open_menu("Edit"); }},
        {"", "View menu", {"Alt+V"}, [this] { layout_.open_menu("View"); }},
        {"", "Help menu", {"Alt+H"}, [this] { layout_.open_menu("Help"); }},
        starting_group(switch_for("View", settings_.light_theme, "Light theme", {"Ctrl+L"})),
        {"View", "Larger text", {"Ctrl++"}, scale_text(settings_.text_scale + 0.125)},
        {"View", "Smaller text", {"Ctrl+-"}, scale_text(settings_.text_scale - 0.125)},
        {"View", "Normal text", {"Ctrl+0"}, scale_text(1)}});
}
// clang-format on

std::vector<Action> Shell::action_table() {
    std::vector<Action> table;
    add_file_actions(table);
    add_edit_actions(table);
    add_seed_actions(table);
    add_view_actions(table);
    table.push_back({"Help", "Shortcuts", {"F1"}, [this] {
                         show_shortcuts(dialogs_, action_table(), lessons::in_lesson(view_));
                     }});
    table.push_back({"Help", "Glossary", {}, [this] { show_glossary(dialogs_); }});
    table.push_back({"Help", "About Strata", {}, [this] { show_about(dialogs_); }});
    // What cannot be done now is left out, but undo and redo keep their places.
    for (Action& action : table) {
        action.menu =
            action.enabled || !action.run || action.label == "Undo" || action.label == "Redo"
                ? action.menu
                : "";
    }
    if (view_.view == "walk") {
        leave_keys_to_walker(table);
    }
    lessons::add_lesson_actions(table, view_);
    if (platform::page() != nullptr) {
        fit_to_page(table);
    }
    return table;
}

} // namespace strata::ui
