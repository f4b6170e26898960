// strata_fuzz                     lists the targets
// strata_fuzz --NAME FOLDER ...   writes the target's seeds into the folder, and fuzzes from there
// strata_fuzz --NAME FILE         runs one input again

#include <array>
#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

#include "target.hpp"

namespace {

strata::fuzz::Target chosen{};

const std::vector<std::string>& chosen_seeds() {
    static const std::vector<std::string> seeds = chosen.seeds();
    return seeds;
}

void write_seeds(const std::filesystem::path& folder) {
    int number = 0;
    for (const std::string& seed : chosen_seeds()) {
        strata::fuzz::put_file(folder / fmt::format("seed-{}", number++), seed);
    }
}

} // namespace

// libFuzzer leaves alone what starts with two dashes.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace strata::fuzz;
    const std::array targets = {heights_target(),      tiff_target(),         drawing_target(),
                                set_target(),          migration_target(),    features_target(),
                                close_up_target(),     link_target(),         bake_target(),
                                bake_section_target(), sampled_bake_target(), folder_target(),
                                tile_map_target(),     tileset_target(),      c_target()};
    for (const Target& target : targets) {
        if (*count == 1) {
            fmt::print("{}\n", target.name);
        } else if (*count > 2 && (*words)[1] == fmt::format("--{}", target.name)) {
            chosen = target;
            if (std::filesystem::is_directory((*words)[2])) {
                write_seeds((*words)[2]);
            }
            return 0;
        }
    }
    if (*count > 1) {
        std::fputs("usage: strata_fuzz --TARGET FOLDER|FILE [libFuzzer's options]\n", stderr);
    }
    std::exit(*count == 1 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t length) {
    try {
        chosen.run({bytes, length});
    } catch (const strata::Error& error) {
        strata::fuzz::insist(error.kind() == strata::Error::Kind::input, error.what());
        strata::fuzz::insist_on_a_cause(error.what());
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t length, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t length, std::size_t most,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (!chosen.is_text || random() % 4 == 0) {
        return LLVMFuzzerMutate(bytes, length, most);
    }
    std::string text(bytes, length);
    strata::fuzz::edit_words(text, chosen_seeds(), random);
    return text.copy(bytes, most);
}
