#include <fstream>

#include <zlib.h>

#include "base/text.hpp"
#include "outputs/engines/engine_files.hpp"
#include "recipe/file/png_reader.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

struct KnownFile {
    std::string_view stems;
    std::string_view extension;
    /// Among its first bytes.
    std::string_view mark;
    /// The only engine that got one, if its bytes tell nothing.
    std::string_view engine{};
};

constexpr KnownFile known_files[] = {
    {"height color normal splat weight material materials", ".png", png_recipe_keyword},
    {"height", ".raw", "", "Unity"},
    {"height control", ".exr", "", "Godot"},
    {"splat materials objects", ".import", "[remap]", "Godot"},
    {"objects", ".csv", "name,x,y,z,rotation,scale"},
    {"water", ".json", "\"units_per_metre\""},
    {"level", ".gd", "", "Godot"},
    {"map", ".world", "{\"type\": \"world\", \"maps\": [\n  {"},
    {"import", ".txt", ""}};

std::string first_bytes(const fs::path& file, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(
        std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

/// A fixed text, and then only constants.
bool is_unedited_script(const std::string& text) {
    constexpr uLong checksum_of_fixed_text = 0x013c0e9c;
    const std::size_t end = std::min(text.find("\n\nconst REGION_SIZE"), text.size());
    for (std::size_t line = text.find('\n', end + 1); line < text.size() - 1;
         line = text.find('\n', line + 1)) {
        if (std::string_view("\t]}").find(text[line + 1]) == std::string::npos &&
            text.compare(line + 1, 6, "const ") != 0) {
            return false;
        }
    }
    return crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), end) == checksum_of_fixed_text;
}

} // namespace

bool is_from_version_0_2(const fs::path& file) {
    constexpr std::size_t head = 128;
    const fs::path note = file.parent_path() / "import.txt";
    const std::string name = to_text(file.filename());
    // What follows the stem is numbers, as in weight_3_x0_y1.png.
    const std::string stem = name.substr(0, name.find_first_of("_."));
    const bool numbered = name.find_first_not_of("_xy0123456789", stem.size()) == name.find('.');
    const auto is_it = [&](const KnownFile& known) {
        return name.ends_with(known.extension) &&
               std::ranges::count(split(known.stems, " "), stem) > 0 &&
               first_bytes(file, head).find(known.mark) != std::string::npos &&
               first_bytes(note, head)
                   .starts_with("Importing this map into " + std::string(known.engine));
    };
    std::error_code ignored;
    return numbered && fs::is_regular_file(note, ignored) &&
           std::ranges::any_of(known_files, is_it) &&
           fs::last_write_time(file, ignored) <
               fs::last_write_time(note, ignored) + std::chrono::minutes(1) &&
           (stem != "level" || is_unedited_script(first_bytes(file, 1 << 20)));
}

} // namespace strata
