#include "import/import.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "base/text.hpp"
#include "recipe/file/png_reader.hpp"

namespace strata {
namespace {

using Path = std::filesystem::path;

std::string extension_of(const Path& file) {
    return lowercase(to_text(file.extension()));
}

std::string first_bytes(const Path& file, int count) {
    std::string start(count, '\0');
    start.resize(std::ifstream(file, std::ios::binary).read(start.data(), count).gcount());
    return start;
}

void check_readable(const Path& file) {
    std::error_code problem;
    const std::uintmax_t length = std::filesystem::file_size(file, problem);
    if (problem || !std::ifstream(file)) {
        fail("cannot read {}: {}", quote_path(file),
             problem ? problem.message() : std::generic_category().message(errno));
    }
    if (length == 0) {
        refuse("{}: the file is empty", quote_path(file));
    }
}

/// The heights of our own export for Unity have the southern row first.
bool is_for_unity(const Path& file) {
    constexpr std::string_view note = "Importing this map into Unity";
    const Path beside = file.parent_path() / "import.txt";
    std::error_code ignored;
    return to_text(file.filename()).starts_with("height") && extension_of(file) == ".raw" &&
           std::filesystem::is_regular_file(beside, ignored) &&
           first_bytes(beside, note.size()) == note;
}

/// Chooses the decoder by the first bytes or, where those may be anything, by the name.
Scan decode(const std::vector<Path>& files, const Reading& reading) {
    using namespace std::string_view_literals;
    const Path& file = files.front();
    if (reading.options.raw && !is_raw(file)) {
        refuse("--import-raw is for a file that is named .raw, .r8, .r16 or .r32");
    }
    if (files.size() > 1) {
        return decode_with_gdal(files, reading);
    }
    std::ifstream stream(file, std::ios::binary);
    if (is_raw(file)) {
        return decode_raw(stream, extension_of(file), is_for_unity(file), reading);
    }
    const std::string start = extension_of(file) == ".hgt" ? "" : first_bytes(file, 4);
    if (const bool png = start == "\x89PNG"; png || start.starts_with("\xff\xd8\xff")) {
        return has_world_file(file) ? decode_with_gdal(files, reading)
               : png                ? decode_png(stream, reading)
                                    : decode_jpeg(stream, reading);
    }
    if (start == "v/1\x01") {
        return decode_exr(stream, reading);
    }
    if (start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv) {
        return decode_tiff(file, reading);
    }
    if (std::ranges::count(picture_extensions(), extension_of(file)) == 0) {
        refuse("this is not a PNG, JPEG, TIFF or EXR, nor named like any file that can be "
               "imported: {}",
               one_of(picture_extensions()));
    }
    return decode_with_gdal(files, reading);
}

auto naming_files(const std::vector<Path>& files, const auto& read) {
    std::ranges::for_each(files, check_readable);
    try {
        return read();
    } catch (const Error& error) {
        const std::size_t more = files.size() - 1;
        if (std::string_view(error.what()).starts_with(quote_path(files.front().filename()))) {
            throw;
        }
        throw Error(error.kind(),
                    fmt::format("{}{}: {}", quote_path(files.front()),
                                more > 0 ? fmt::format(" and {} more", more) : "", error.what()));
    }
}

} // namespace

const std::vector<std::string>& picture_extensions() {
    static const std::vector<std::string> all = {
        ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".exr", ".raw", ".r8",  ".r16", ".r32", ".hgt",
        ".asc", ".img", ".bil",  ".flt", ".dem",  ".dt0", ".dt1", ".dt2", ".zip", ".gz"};
    return all;
}

bool is_raw(const Path& file) {
    const std::string extension = extension_of(file);
    return extension == ".raw" || extension == ".r8" || extension == ".r16" || extension == ".r32";
}

bool is_plain_picture(const Path& file) {
    const std::string extension = extension_of(file);
    if (extension != ".png") {
        return std::ranges::count(picture_extensions(), extension) > 0;
    }
    try {
        std::ifstream png(file, std::ios::binary);
        return recipe_in_png(png, "").empty();
    } catch (const Error&) {
        return true;
    }
}

Heightmap read_heightmap(const std::vector<Path>& files, const Reading& reading) {
    return naming_files(files, [&] { return heightmap_of(decode(files, reading), reading); });
}

Shared<GreyPicture> read_sketch(const Path& file, Reading reading) {
    reading.options.size = finest_sketch;
    return naming_files({file}, [&] { return sketch_of(decode({file}, reading)); });
}

} // namespace strata
