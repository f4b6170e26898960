#include <cerrno>
#include <fstream>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/png_reader.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"

namespace strata {

std::string read_recipe_text(const std::filesystem::path& file) {
    const std::string source = quote_path(file);
    std::ifstream in(file, std::ios::binary);
    if (in.peek(); in.fail()) {
        fail("cannot read {}: {}", source, std::generic_category().message(errno));
    }
    if (lowercase(to_text(file.extension())) == ".png") {
        return recipe_in_png(in, source);
    }
    // A piece past the limit is enough to refuse a file of any size.
    std::string text;
    for (std::string piece(1 << 16, '\0'); in && text.size() <= limits::recipe_bytes;) {
        text.append(piece, 0, in.read(piece.data(), std::ssize(piece)).gcount());
    }
    if (in.bad()) {
        fail("cannot read {}: {}", source, std::generic_category().message(errno));
    }
    if (text.empty()) {
        refuse("{} is empty", source);
    }
    return text;
}

Recipe load_recipe(const std::filesystem::path& file) {
    return parse_recipe(read_recipe_text(file), quote_path(file));
}

void save_recipe(const Recipe& recipe, const std::filesystem::path& file) {
    validate(recipe);
    write_file(file, format_recipe(recipe));
}

} // namespace strata
