#include "outputs/tiled/xml.hpp"

#include <algorithm>
#include <array>

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

/// A member of a JSON object that is an element in XML or, if it is an array, one for each item.
struct JsonPart {
    std::string_view owner;
    std::string_view key;
    const char* element;
    /// What is round them all.
    const char* wrapper = nullptr;
};

constexpr std::array<JsonPart, 10> json_parts = {
    {{"tileset", "grid", "grid"},
     {"tileset", "transformations", "transformations"},
     {"tileset", "tiles", "tile"},
     {"tileset", "terrains", "terrain", "terraintypes"},
     {"tileset", "wangsets", "wangset", "wangsets"},
     {"tile", "properties", "property", "properties"},
     {"wangset", "colors", "wangcolor"},
     {"wangset", "cornercolors", "wangcornercolor"},
     {"wangset", "edgecolors", "wangedgecolor"},
     {"wangset", "wangtiles", "wangtile"}}};

/// Numbers were parsed as strings.
std::string attribute_text(const rapidjson::Value& value) {
    if (value.IsArray()) {
        std::string list;
        for (const rapidjson::Value& item : value.GetArray()) {
            list += item.IsString() ? item.GetString() : "";
            list += ',';
        }
        return list.substr(0, list.size() - 1);
    }
    return value.IsString() ? value.GetString() : value.IsTrue() ? "1" : "";
}

void copy_json_object(const rapidjson::Value& object, Element element) {
    if (!object.IsObject()) {
        refuse("is damaged: a {} is no JSON object", element.node.name());
    }
    const auto inner = [&](const char* name) {
        return element.node.child(name) ? Element{element.node.child(name)} : element.add(name);
    };
    for (const auto& member : object.GetObject()) {
        const std::string key = member.name.GetString();
        const auto part = std::ranges::find_if(json_parts, [&](const JsonPart& one) {
            return one.owner == element.node.name() && one.key == key;
        });
        if (key == "image" || key == "imagewidth" || key == "imageheight") {
            inner("image").set(key == "image" ? "source" : key.c_str() + 5,
                               attribute_text(member.value));
        } else if (part == json_parts.end()) {
            element.node.append_attribute(key.c_str()) = attribute_text(member.value).c_str();
        } else if (!member.value.IsArray()) {
            copy_json_object(member.value, element.add(part->element));
        } else {
            Element list = part->wrapper != nullptr ? inner(part->wrapper) : element;
            for (const rapidjson::Value& item : member.value.GetArray()) {
                copy_json_object(item, list.add(part->element));
            }
        }
    }
}

} // namespace

void copy_json_tileset(std::string_view text, Element tileset) {
    constexpr unsigned flags = rapidjson::kParseIterativeFlag |
                               rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseValidateEncodingFlag;
    rapidjson::Document json;
    if (json.Parse<flags>(text.data(), text.size()).HasParseError()) {
        refuse("is damaged or not JSON in UTF-8 (line {}: {})",
               std::ranges::count(text.substr(0, json.GetErrorOffset()), '\n') + 1,
               lowercase(split(rapidjson::GetParseError_En(json.GetParseError()), ".").front()));
    }
    if (!json.IsObject() || (json.HasMember("type") && json["type"] != "tileset")) {
        refuse("is not a Tiled tileset");
    }
    copy_json_object(json, tileset);
}

} // namespace strata
