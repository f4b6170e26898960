#pragma once

// JSON as nested calls, which RapidJSON writes:
//     json::text(json::object("name", name, "points", json::array(points, position_of)))
// A value is text, a number, null, a range of values, or a `Part`, such as these functions give.

#include <functional>
#include <string>
#include <string_view>
#include <tuple>

#include <fmt/format.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace strata::json {

using Writer = rapidjson::Writer<rapidjson::StringBuffer>;
/// Writes values or members when its turn comes.
using Part = std::function<void(Writer&)>;

template <class Value>
void write(Writer& out, const Value& value) {
    if constexpr (std::is_invocable_v<Value, Writer&>) {
        value(out);
    } else if constexpr (std::is_null_pointer_v<Value>) {
        out.Null();
    } else if constexpr (std::is_integral_v<Value>) {
        out.Int64(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
        out.Double(value);
    } else if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
        const std::string_view text = value;
        out.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    } else {
        out.StartArray();
        for (const auto& item : value) {
            write(out, item);
        }
        out.EndArray();
    }
}

std::string text(const auto& value) {
    rapidjson::StringBuffer buffer;
    Writer out(buffer);
    write(out, value);
    return {buffer.GetString(), buffer.GetSize()};
}

/// Values, or keys and their values, that are left out unless `wanted`.
auto only_if(bool wanted, auto... parts) {
    return [=](Writer& out) { ((wanted ? write(out, parts) : void()), ...); };
}

/// Keys and values in turn, to go into an object.
auto members(auto... parts) {
    return only_if(true, parts...);
}

auto object(auto... members) {
    return [=](Writer& out) {
        out.StartObject();
        (write(out, members), ...);
        out.EndObject();
    };
}

auto list(auto... values) {
    return [=](Writer& out) {
        out.StartArray();
        (write(out, values), ...);
        out.EndArray();
    };
}

/// What `part_of` gives for each item, within a list or an object. Keeps the items only if they
/// are a temporary.
template <class Items>
auto each(Items&& items, auto part_of) {
    return [held = std::tuple<Items>(std::forward<Items>(items)), part_of](Writer& out) {
        for (const auto& item : std::get<0>(held)) {
            write(out, part_of(item));
        }
    };
}

auto array(auto&& items, auto value_of) {
    return list(each(std::forward<decltype(items)>(items), value_of));
}

/// A value that is JSON already, such as a number with the digits that it should have.
inline auto raw(std::string spelled) {
    return [spelled = std::move(spelled)](Writer& out) {
        out.RawValue(spelled.data(), spelled.size(), rapidjson::kNumberType);
    };
}

inline auto fixed(double number, int decimals) {
    return raw(fmt::format("{:.{}f}", number, decimals));
}

/// Keeps a long file fit for editors and for diffs.
auto on_a_new_line(const auto& value) {
    return raw("\n" + text(value));
}

} // namespace strata::json
