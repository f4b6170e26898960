#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "strata/export.hpp"
#include "world/plan.hpp"

namespace strata::fuzz {

/// One of Strata's own parsers. Any input must be refused with an `Error`, or give something sound.
struct Target {
    std::string_view name;
    /// Inputs to start from, as the product writes them.
    std::vector<std::string> (*seeds)();
    void (*run)(std::string_view input);
    /// Whether `edit_words` suits its inputs.
    bool is_text = true;
};

Target heights_target();
Target tiff_target();
Target drawing_target();
Target set_target();
Target migration_target();
Target features_target();
Target close_up_target();
Target link_target();
Target bake_target();
Target bake_section_target();
Target sampled_bake_target();
Target folder_target();
Target tile_map_target();
Target tileset_target();
Target c_target();

/// Puts in a word or a line of the seeds, or an odd number. Random bytes seldom make sense as text.
void edit_words(std::string& text, const std::vector<std::string>& seeds, std::minstd_rand& random);

/// Stops the run, so that the fuzzer keeps the input.
void insist(bool holds, std::string_view what);
void insist_on_a_cause(std::string_view message);

/// A thin map, so that grids with a fixed longer side stay small too.
Recipe tiny_recipe();
/// Without what a recipe may rightly ask for, but would take a second to make.
Recipe made_quick(Recipe recipe);
void insist_on_reopening(const Recipe& recipe);
void insist_on_sound_maps(const Plan& plan,
                          std::initializer_list<const char*> names = {
                              "height", "temperature", "moisture", "river", "surface", "shaded"});

/// Seeds that have every parameter and every choice between them: `start`, and then lines of the
/// `pattern`, whose two {} are a key and its value.
std::vector<std::string> setting_seeds(std::string_view start, std::string_view pattern);

/// Removes what it gives, and the separator after that.
std::string_view take_until(char separator, std::string_view& text);

/// The same one each time, but empty again.
std::filesystem::path empty_folder();
void put_file(const std::filesystem::path& file, std::string_view bytes);

/// The files that an export writes into an empty folder and that have this extension.
std::vector<std::string> exported(const Recipe& recipe, const ExportOptions& options,
                                  std::string_view name, std::string_view extension);

} // namespace strata::fuzz
