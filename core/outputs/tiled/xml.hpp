#pragma once

// Tiled's files as XML elements.

#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace strata {

/// Whether XML can hold it: UTF-8 with no control characters but tabs and the ends of lines.
bool is_xml_text(std::string_view text);

/// An element that is given its attributes in a chain.
struct Element {
    pugi::xml_node node;

    [[nodiscard]] Element add(const char* name) { return {node.append_child(name)}; }

    /// An attribute that is there already keeps its place.
    Element set(const char* name, const std::string& text);
    Element set(const char* name, std::int64_t number) { return set(name, std::to_string(number)); }

    /// One of Tiled's custom properties; null if there is none.
    [[nodiscard]] pugi::xml_attribute property(const char* name) const;
    void set_property(const char* name, const std::string& text);
    void set_property(const char* name, std::int64_t number);
    void remove_property(const char* name);
};

class TiledFile {
public:
    /// Keeps comments and whatever it does not know. With no text, it starts a new file. Refuses
    /// text that is not XML with this root; the message continues a sentence about the file.
    TiledFile(std::string_view text, const char* root_name);

    [[nodiscard]] Element root() const { return {document_.document_element()}; }
    /// Refuses, in the same way, if it holds what XML cannot.
    [[nodiscard]] std::string text() const;

private:
    pugi::xml_document document_;
};

/// Gives an empty <tileset> what the text of a .tsj says, so that one reader serves both. Refuses
/// with words that follow the file's name.
void copy_json_tileset(std::string_view text, Element tileset);

} // namespace strata
