#include "outputs/mesh/glb_file.hpp"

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

} // namespace

int GlbFile::add_view(Part part, int target) {
    views_.emplace_back(json::object("buffer", 0, "byteOffset", length_, "byteLength", part.length,
                                     json::only_if(target != 0, "target", target)));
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
    const int view = add_view(std::move(part), indices ? element_array_buffer : array_buffer);
    const MeshBounds box = bounds != nullptr ? *bounds : MeshBounds{};
    accessors_.emplace_back(json::object(
        "bufferView", view, "componentType", indices ? unsigned_int : single_float, "count", count,
        "type", per_element == 1 ? "SCALAR" : fmt::format("VEC{}", per_element),
        json::only_if(bounds != nullptr, "min", box.least, "max", box.most)));
    return static_cast<int>(accessors_.size()) - 1;
}

int GlbFile::add_bytes(std::vector<std::uint8_t> bytes) {
    Part part{bytes.size()};
    part.write = [kept = std::move(bytes)](Sink& file, const Job&) { file.write(kept); };
    return add_view(std::move(part));
}

void GlbFile::write(const json::Part& members, Sink& file, const Job& job) const {
    std::string text =
        json::text(json::object("asset", json::object("version", "2.0", "generator", "Strata"),
                                members, "accessors", accessors_, "bufferViews", views_, "buffers",
                                json::list(json::object("byteLength", length_))));
    text.append(glb_padding(text.size()), ' ');

    constexpr std::size_t three_headers = 12 + 8 + 8;
    file.write("glTF");
    write_word(file, 2);
    write_word(file, three_headers + text.size() + length_);
    write_word(file, text.size());
    file.write("JSON" + text);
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
