// What follows the # of a link.

#include <fmt/format.h>
#include <zlib.h>

#include "base/base64.hpp"
#include "cli/link.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

// An input has a line for each part of the link. After the line `toml` comes the text of a recipe,
// which is packed here, since no edit would get past zlib's checksum.
std::vector<std::string> link_seeds() {
    std::vector<std::string> seeds = setting_seeds("", "set={}%3D{}\n");
    const Recipe recipe = tiny_recipe();
    seeds.insert(seeds.end(),
                 {format_link(&recipe, "overview", 2), "view=lesson-1d\nstep=3\npresent\n",
                  "preset=island\nseed=%C5%81%26%0A\nsize=64x48\ndepth=4\nui-scale=1.5\n",
                  "answers=lesson-1d;0.375;;7/10\nanswers=a%26b;%3B%25;;\n",
                  "seed=--help\nview=export\n", "seed=%25%25\nview={}\n", "seed=[a,b]\nview=--\n",
                  "set=biome=\nset=biome.Ice.name=Snow\n", "set=bands.height.mid=0.4\n",
                  "set=label=label=[{name='A',at=[0,1]}]\n",
                  "set=feature=feature=[{kind='border',path='0,0 1,1'}]\n"});
    for (const char* text :
         {"format = 2\nworld.seed = \"\\n[erosion]\"\n", "format = 1\nrivers.density = 0.5\n",
          "stroke = [{brush = 'biome', biome = 'Ice', path = '0,0'}]\n",
          "bands.height = {'[a.b' = 0, 'bands.' = 0.5}\nbiome = [{name='[', color='#102030'}]\n",
          "format = 2\nparent = {at = [0.5, 0.5], sea = 0.3, height.new_hills = 2}\n"}) {
        seeds.push_back(fmt::format("view=3d\ntoml\n{}", text));
    }
    return seeds;
}

std::string packed_for_link(std::string_view toml) {
    uLongf size = compressBound(toml.size());
    std::vector<std::uint8_t> bytes(size);
    compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(toml.data()), toml.size());
    return to_base64({bytes.data(), size});
}

Answers without_blank_ends(Answers answers) {
    for (auto& [lesson, typed] : answers) {
        while (!typed.empty() && typed.back().empty()) {
            typed.pop_back();
        }
    }
    std::erase_if(answers, [](const auto& lesson) { return lesson.second.empty(); });
    return answers;
}

void open_link(std::string_view input) {
    std::string text;
    while (!input.empty()) {
        const std::string_view line = take_until('\n', input);
        text += line == "toml" ? "recipe=" + packed_for_link(std::exchange(input, {}))
                               : std::string(line) + "&";
    }
    // It bakes the whole parent.
    if (text.find("close-up") != std::string::npos) {
        return;
    }
    const Link link = parse_link(text);
    const Options& options = link.options;
    insist(options.command == Options::Command::explore && options.exporting == ExportOptions(),
           "a link gives a command");
    std::vector<std::filesystem::path> files = options.inputs;
    files.insert(files.end(), {options.output, options.screenshot, options.lesson_words});
    insist(std::ranges::all_of(files, &std::filesystem::path::empty), "a link names a file");

    const std::string copied =
        format_link(&options.recipe, "overview", options.step, options.answers);
    try {
        const Options again = parse_link(copied).options;
        insist(again.recipe == options.recipe && again.step == options.step,
               "a copied link gives another world");
        insist(without_blank_ends(options.answers) == again.answers,
               "a copied link has other answers");
    } catch (const Error& error) {
        insist(false, fmt::format("a copied link does not open: {}", error.what()));
    }
}

} // namespace

Target link_target() {
    return {"link", link_seeds, open_link};
}

} // namespace strata::fuzz
