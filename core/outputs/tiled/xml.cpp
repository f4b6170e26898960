#include "outputs/tiled/xml.hpp"

#include <algorithm>
#include <functional>
#include <new>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

/// Visits without recursion, until `visit(node, depth)` returns false.
bool walk_xml(pugi::xml_node root, std::function<bool(pugi::xml_node, int)> visit) {
    struct Walker : pugi::xml_tree_walker {
        std::function<bool(pugi::xml_node, int)> visit;
        bool for_each(pugi::xml_node& node) override { return visit(node, depth()); }
    } walker;
    walker.visit = std::move(visit);
    return root.traverse(walker);
}

pugi::xml_node property_node(pugi::xml_node owner, const char* name) {
    return owner.child("properties").find_child_by_attribute("property", "name", name);
}

Element make_property(pugi::xml_node owner, const char* name) {
    if (!owner.child("properties")) {
        owner.prepend_child("properties");
    }
    const pugi::xml_node old = property_node(owner, name);
    return old ? Element{old}
               : Element{owner.child("properties")}.add("property").set("name", name);
}

} // namespace

bool is_xml_text(std::string_view text) {
    bool is_ascii = true;
    for (const unsigned char byte : text) {
        if (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') {
            return false;
        }
        is_ascii &= byte < 0x80;
    }
    const auto lacks = [&](const char* letter) {
        return text.find(letter) == std::string_view::npos;
    };
    return is_ascii || (is_utf8(text) && lacks("\xef\xbf\xbe") && lacks("\xef\xbf\xbf"));
}

Element Element::set(const char* name, const std::string& text) {
    (node.attribute(name) ? node.attribute(name) : node.append_attribute(name)) = text.c_str();
    return *this;
}

pugi::xml_attribute Element::property(const char* name) const {
    return property_node(node, name).attribute("value");
}

void Element::set_property(const char* name, const std::string& text) {
    make_property(node, name).set("value", text);
}

void Element::set_property(const char* name, std::int64_t number) {
    make_property(node, name).set("type", "int").set("value", number);
}

void Element::remove_property(const char* name) {
    node.child("properties").remove_child(property_node(node, name));
}

TiledFile::TiledFile(std::string_view text, const char* root_name) {
    if (text.empty()) {
        Element{document_}.add(root_name).set("version", "1.8");
        return;
    }
    constexpr unsigned keeping_all = pugi::parse_default | pugi::parse_comments | pugi::parse_pi |
                                     pugi::parse_doctype | pugi::parse_ws_pcdata_single;
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data(), text.size(), keeping_all);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        const std::string_view before = text.substr(0, result.offset);
        refuse("is damaged or not XML (line {}: {})", std::ranges::count(before, '\n') + 1,
               lowercase(result.description()));
    }
    // Indenting takes time by the square of the depth.
    constexpr int deepest = 100;
    int roots = 0;
    if (!walk_xml(document_, [&](pugi::xml_node node, int depth) {
            roots += depth == 0 && node.type() == pugi::node_element ? 1 : 0;
            return depth <= deepest;
        })) {
        refuse("is nested more than {} deep", deepest);
    }
    if (roots != 1 || std::string_view(root().node.name()) != root_name) {
        refuse("is not a Tiled {}", root_name);
    }
}

std::string TiledFile::text() const {
    const auto check = [](const auto& part) {
        for (const char* text : {part.name(), part.value()}) {
            if (!is_xml_text(text)) {
                refuse("cannot hold {}, since its text must be UTF-8 with no control characters",
                       quote(text));
            }
        }
    };
    walk_xml(document_, [&](pugi::xml_node node, int /*depth*/) {
        check(node);
        std::for_each(node.attributes_begin(), node.attributes_end(), check);
        return true;
    });
    struct Writer : pugi::xml_writer {
        std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        void write(const void* bytes, std::size_t count) override {
            text.append(static_cast<const char*>(bytes), count);
        }
    } writer;
    document_.save(writer, " ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(writer.text);
}

} // namespace strata
