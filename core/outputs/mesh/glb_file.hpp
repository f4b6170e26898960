#pragma once

// The container of binary glTF 2.0, written without holding its data.

#include <array>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/sink.hpp"

namespace strata {

using Float3 = std::array<float, 3>;

/// The box round a mesh, which glTF wants with every list of positions.
struct MeshBounds {
    Float3 least;
    Float3 most;
};

/// Takes the parts of one buffer, each as a function that `write` calls when its turn comes.
class GlbFile {
public:
    /// `value_at(i)` gives an array: of floats for an attribute, or of vertex indices. It is called
    /// from any thread. Returns the accessor's index.
    int add(std::size_t count, auto value_at, const MeshBounds* bounds = nullptr) {
        using Element = decltype(value_at(0));
        const auto write_values = [count, value_at](Sink& file, const Job& job) {
            std::vector<Element> values(std::min<std::size_t>(count, 1 << 18));
            for (std::size_t first = 0; first < count; first += values.size()) {
                values.resize(std::min(values.size(), count - first));
                for_each_row(1, static_cast<int>(values.size()), job,
                             [&](int i) { values[i] = value_at(first + i); });
                file.write({reinterpret_cast<const std::uint8_t*>(values.data()),
                            values.size() * sizeof(Element)});
            }
        };
        return add_accessor({count * sizeof(Element), write_values}, std::tuple_size_v<Element>,
                            std::is_integral_v<typename Element::value_type>, bounds);
    }

    int add_positions(std::size_t count, auto position_at) {
        MeshBounds bounds{position_at(0), position_at(0)};
        for (std::size_t i = 1; i < count; ++i) {
            const Float3 position = position_at(i);
            for (int axis = 0; axis < 3; ++axis) {
                bounds.least[axis] = std::min(bounds.least[axis], position[axis]);
                bounds.most[axis] = std::max(bounds.most[axis], position[axis]);
            }
        }
        return add(count, position_at, &bounds);
    }

    /// Returns the index of the buffer view.
    int add_bytes(std::vector<std::uint8_t> bytes);

    /// `members` are all but the asset, the accessors and the buffer.
    void write(const json::Part& members, Sink& file, const Job& job) const;

private:
    struct Part {
        std::size_t length;
        std::function<void(Sink&, const Job&)> write;
    };

    int add_view(Part part, int target = 0);
    int add_accessor(Part part, int components, bool indices, const MeshBounds* bounds);

    std::vector<Part> parts_;
    std::size_t length_ = 0;
    std::vector<json::Part> views_;
    std::vector<json::Part> accessors_;
};

} // namespace strata
