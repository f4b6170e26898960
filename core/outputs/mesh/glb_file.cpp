#include "outputs/mesh/glb_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace strata {
namespace {

/// Chunks, and the views in a buffer, start at multiples of four bytes.
std::size_t glb_padding(std::size_t length) {
    return (4 - length % 4) % 4;
}

void write_word(Sink& file, std::size_t number) {
    const auto word = static_cast<std::uint32_t>(number);
    file.write({reinterpret_cast<const std::uint8_t*>(&word), sizeof word});
}

/// With all the digits of a double, so that a reader gets the very same float.
std::string exact_json(const Float3& point) {
    return fmt::format("[{},{},{}]", double{point[0]}, double{point[1]}, double{point[2]});
}

} // namespace

int GlbFile::add_view(Part part, const std::string& more_members) {
    views_.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})", length_,
                                 part.length, more_members));
    length_ += part.length + glb_padding(part.length);
    parts_.push_back(std::move(part));
    return static_cast<int>(views_.size()) - 1;
}

int GlbFile::add_accessor(Part part, int components, bool indices, const MeshBounds* bounds) {
    // OpenGL's numbers, which glTF keeps.
    constexpr int unsigned_int = 5125;
    constexpr int single_float = 5126;
    constexpr int array_buffer = 34962;
    constexpr int element_array_buffer = 34963;

    const int per_element = indices ? 1 : components;
    const std::size_t count = part.length / 4 / per_element;
    const int view =
        add_view(std::move(part),
                 fmt::format(R"(,"target":{})", indices ? element_array_buffer : array_buffer));
    accessors_.push_back(fmt::format(
        R"({{"bufferView":{},"componentType":{},"count":{},"type":"{}"{}}})", view,
        indices ? unsigned_int : single_float, count,
        per_element == 1 ? "SCALAR" : fmt::format("VEC{}", per_element),
        bounds == nullptr ? ""
                          : fmt::format(R"(,"min":{},"max":{})", exact_json(bounds->least),
                                        exact_json(bounds->most))));
    return static_cast<int>(accessors_.size()) - 1;
}

int GlbFile::add_bytes(std::vector<std::uint8_t> bytes) {
    Part part{bytes.size()};
    part.write = [kept = std::move(bytes)](Sink& file, const Job&) { file.write(kept); };
    return add_view(std::move(part), "");
}

void GlbFile::write(const std::string& members, Sink& file, const Job& job) const {
    std::string json =
        fmt::format(R"({{"asset":{{"version":"2.0","generator":"Strata"}},{},"accessors":[{}],)"
                    R"("bufferViews":[{}],"buffers":[{{"byteLength":{}}}]}})",
                    members, fmt::join(accessors_, ","), fmt::join(views_, ","), length_);
    json.append(glb_padding(json.size()), ' ');

    constexpr std::size_t three_headers = 12 + 8 + 8;
    file.write("glTF");
    write_word(file, 2);
    write_word(file, three_headers + json.size() + length_);
    write_word(file, json.size());
    file.write("JSON" + json);
    write_word(file, length_);
    file.write(std::string_view("BIN\0", 4));
    double done = 0;
    for (const Part& part : parts_) {
        part.write(file, job);
        file.write(std::string(glb_padding(part.length), '\0'));
        done += static_cast<double>(part.length);
        report_progress(job, done / static_cast<double>(length_));
    }
}

} // namespace strata
