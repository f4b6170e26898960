#include "cli/many_seeds.hpp"

#include <charconv>
#include <map>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/parameters/parameter.hpp"
#include "world/warnings.hpp"

namespace strata {
namespace {

constexpr std::uint64_t most_seeds = 10'000;

std::optional<std::uint64_t> seed_number(std::string_view digits) {
    std::uint64_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, number);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

/// A seed is any text, but must not lead out of the folder or upset a file system.
std::filesystem::path place_for_seed(const Options& options, std::string seed) {
    std::ranges::replace_if(
        seed,
        [](unsigned char letter) {
            return letter < ' ' ||
                   std::string_view(R"(/\:*?"<>|.)").find(static_cast<char>(letter)) !=
                       std::string::npos;
        },
        '_');
    const std::filesystem::path out =
        options.output.has_filename() ? options.output : options.output.parent_path();
    const bool folder = !options.exporting.target.empty();
    return out.parent_path() / to_path(to_text(folder ? out.filename() : out.stem()) + "_" + seed +
                                       (folder ? "" : to_text(out.extension())));
}

} // namespace

std::vector<std::string> parse_seeds(std::string_view list) {
    std::vector<std::string> seeds;
    for (const std::string& part : split(list, ",")) {
        const std::size_t dots = part.find("..");
        const auto first = seed_number(canonical(part.substr(0, dots)));
        const auto last =
            seed_number(dots == std::string::npos ? "" : canonical(part.substr(dots + 2)));
        if (part.empty() || (first && last && *first > *last)) {
            refuse("--seeds has {}, but takes seeds and rising ranges, as in oak,elm,1..24",
                   quote(part));
        }
        const std::uint64_t more = first && last ? *last - *first : 0;
        if (more >= most_seeds - seeds.size()) {
            refuse("--seeds has more than {} seeds, which is the limit", most_seeds);
        }
        for (std::uint64_t step = 0; step <= more; ++step) {
            seeds.push_back(first && last ? std::to_string(*first + step) : part);
        }
        parameter("world.seed").check(part);
    }
    return seeds;
}

void add_warnings_of(const Plan& plan, const Options& options, std::vector<std::string>& warnings) {
    const std::string seed =
        options.seeds.empty() ? "" : fmt::format("seed {}: ", quote(plan.recipe.world.seed));
    for (const Warning& warning : warnings_of(plan, {options.threads})) {
        warnings.push_back(seed + warning.text);
    }
}

std::vector<std::filesystem::path> places_for_seeds(const Options& options) {
    std::vector<std::filesystem::path> places;
    // Some file systems take two letter cases for one name.
    std::map<std::string, std::string> owners;
    for (const std::string& seed : options.seeds) {
        const std::filesystem::path& place = places.emplace_back(place_for_seed(options, seed));
        if (const auto [owner, fresh] = owners.emplace(lowercase(to_text(place)), seed); !fresh) {
            refuse("the seeds {} and {} would both be written to {}", quote(owner->second),
                   quote(seed), quote_path(place));
        }
    }
    return places;
}

} // namespace strata
