#include "support/support.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#include <stb_image.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/edits/assign.hpp"

namespace strata::test {

namespace fs = std::filesystem;

Scratch::Scratch()
    : path_(fs::temp_directory_path() / fmt::format("strata-test-{:08x}", std::random_device()())) {
    fs::create_directories(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::operator/(std::string_view name) const {
    return path_ / to_path(name);
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
        names.push_back(to_text(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

std::string read_file(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

Recipe recipe_with(std::initializer_list<std::string> settings, std::string_view from) {
    Recipe recipe = preset(from);
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        assign(recipe, setting.substr(0, equals), setting.substr(equals + 1));
    }
    return recipe;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

void wait_until(const std::function<bool()>& holds) {
    while (!holds()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

std::string endless_key() {
    std::string key = "a";
    for (int i = 0; i < 18; ++i) {
        key += "." + key;
    }
    return key;
}

Picture picture_of(const Plan& plan, const Region& region, const Map& map) {
    MapPatch patch;
    Picture picture;
    paint(map, {patch, plan, region, {}}, picture);
    return picture;
}

Image read_image(const fs::path& file) {
    const std::string text = read_file(file);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(text.data());
    const int length = static_cast<int>(text.size());
    Image image;
    stbi_us* samples =
        stbi_load_16_from_memory(bytes, length, &image.width, &image.height, &image.channels, 0);
    if (samples == nullptr) {
        fail("cannot decode {}: {}", quote_path(file), stbi_failure_reason());
    }
    image.samples.assign(samples, samples + image.width * image.height * image.channels);
    stbi_image_free(samples);
    if (stbi_is_16_bit_from_memory(bytes, length) == 0) {
        for (int& sample : image.samples) {
            sample >>= 8;
        }
    }
    return image;
}

std::uint64_t checksum(std::span<const std::byte> bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::byte byte : bytes) {
        hash = (hash ^ static_cast<std::uint64_t>(byte)) * 0x100000001b3;
    }
    return hash;
}

} // namespace strata::test
