#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "strata/export.hpp"

namespace strata {

class Planner;

/// What was typed into each exercise, by the view of its lesson.
using Answers = std::map<std::string, std::vector<std::string>>;

/// What the command line asks for.
struct Options {
    enum class Command { explore, export_map, print_recipe, print_text };

    Command command = Command::explore;
    Recipe recipe;
    /// The recipe as --seed would make it, which goes before any close-up.
    std::function<Recipe(const std::string&)> with_seed;
    /// It holds the bakes of the parents that --close-up has measured.
    std::shared_ptr<Planner> planner;
    /// Where the recipe came from, if from a file.
    std::filesystem::path file;
    /// That file and any pictures, which no export may replace.
    std::vector<std::filesystem::path> inputs;
    /// What an import did to the heights, if anything.
    std::string remarks;
    /// What the file, if it is a PNG, lacks of its maker's recipe.
    std::string left_out;
    /// The answer to --help or --version, or a shader.
    std::string text;

    ExportOptions exporting;
    std::filesystem::path output;
    /// If any, the export is made for each of them, or as one picture of them all.
    std::vector<std::string> seeds;
    bool side_by_side = false;
    int threads = 0;
    std::string simd = "best";

    std::string view = "overview";
    bool present = false;
    /// Of a lesson, from 1.
    std::optional<int> step;
    /// Only a link has any.
    Answers answers;
    std::filesystem::path lesson_words;
    std::filesystem::path screenshot;
    std::optional<Size> window_size;
    std::optional<float> ui_scale;
};

/// One option as `--help` has it.
struct OptionHelp {
    std::string group;
    /// With commas between them. Empty for an argument that has no flag.
    std::string flags;
    std::string placeholder;
    std::string help;
};

/// Of every command, for the man page and the reference page.
std::vector<OptionHelp> option_help();

/// Arguments are UTF-8. Refuses wrong usage, and a recipe that is not valid.
/// `start` takes the place of a file or a preset.
Options parse_options(int argc, const char* const* argv, const std::optional<Recipe>& start = {});

} // namespace strata
