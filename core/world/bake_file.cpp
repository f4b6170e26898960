#include "world/bake_file.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/sealed_sections.hpp"
#include "recipe/file/recipe_text.hpp"
#include "world/bake_contents.hpp"

namespace strata {
namespace {

std::string bake_version(std::string_view part) {
    return fmt::format("format {} of Strata {}{}", bake_format, library_version(), part);
}

std::string next_section(SectionReader& sections) {
    std::optional<std::string> bytes = sections.next();
    if (!bytes) {
        refuse("the bake is damaged");
    }
    return std::move(*bytes);
}

/// Refuses a file that is damaged.
BakeFit read_sections(SectionReader sections, const Recipe& recipe, const Bakes& wanted,
                      Planner& planner, const Job& job, std::string_view part) {
    if (next_section(sections) != bake_version(part)) {
        return BakeFit::stale;
    }
    const std::string text = next_section(sections);
    Bakes stored = text == format_recipe(recipe)
                       ? wanted
                       : costly_among(planner.bakes_of(parse_recipe(text, "the bake"), job));
    const auto is_wanted = [&](const auto& bake) { return std::ranges::count(wanted, bake) > 0; };
    while (!stored.empty() && !is_wanted(stored.back())) {
        stored.pop_back();
    }
    for (const auto& bake : stored) {
        check_cancel(job);
        const std::string contents = next_section(sections);
        if (is_wanted(bake)) {
            restore(*bake, contents);
        }
    }
    return std::ranges::count_if(stored, is_wanted) == std::ssize(wanted) ? BakeFit::fits
                                                                          : BakeFit::stale;
}

} // namespace

BakeFit read_bakes(std::istream& file, const Recipe& recipe, const Bakes& bakes, Planner& planner,
                   const Job& job, std::string_view part) {
    std::string start(bake_signature.size(), '\0');
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    if (start != bake_signature) {
        return bake_signature.starts_with(start) ? BakeFit::damaged : BakeFit::not_a_bake;
    }
    try {
        return read_sections(SectionReader(file), recipe, costly_among(bakes), planner, job, part);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::input) {
            throw;
        }
        return BakeFit::damaged;
    }
}

void write_bakes(std::ostream& file, const Recipe& recipe, const Bakes& bakes,
                 std::string_view part) {
    file << bake_signature;
    SectionWriter sections(file);
    sections.add(bake_version(part));
    sections.add(format_recipe(recipe));
    for (const auto& bake : costly_among(bakes)) {
        sections.add(contents_of(*bake));
    }
}

} // namespace strata
