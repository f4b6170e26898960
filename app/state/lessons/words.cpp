#include "state/lessons/words.hpp"

#include <fstream>
#include <set>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {

EmbeddedFiles embedded_lessons();

namespace lessons {
namespace {

void add_words(const toml::table& table, const std::string& prefix, Words::Table& words) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (node.is_table()) {
            add_words(*node.as_table(), key + ".", words);
        } else if (node.is_string()) {
            words[key] = canonical(node.as_string()->get());
        } else {
            refuse("{} must be text in quotes", quote(key));
        }
    }
}

std::set<std::string> placeholders_in(std::string_view text) {
    std::set<std::string> found;
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        found.emplace(text.substr(at, 3));
    }
    return found;
}

void check_against_english(const Words::Table& translated) {
    std::vector<std::string> keys;
    for (const auto& [key, text] : Words::english()) {
        keys.push_back(key);
    }
    for (const auto& [key, text] : translated) {
        const auto original = Words::english().find(key);
        if (original == Words::english().end()) {
            refuse("the lessons have no {}; did you mean {}?", quote(key), nearest(key, keys));
        }
        if (const auto wanted = placeholders_in(original->second);
            placeholders_in(text) != wanted) {
            refuse("{} must have {}", key,
                   wanted.empty() ? "no braces"
                                  : fmt::format("{} and no other braces", fmt::join(wanted, ", ")));
        }
    }
}

} // namespace

const Words::Table& Words::english() {
    static const Table all = [] {
        Table words;
        add_words(toml::parse(embedded_file(embedded_lessons(), "en.toml")), "", words);
        return words;
    }();
    return all;
}

Words::Words(const std::filesystem::path& translation) {
    constexpr std::uintmax_t largest = 1'000'000;
    std::error_code error;
    if (const auto size = std::filesystem::file_size(translation, error); error || size > largest) {
        refuse("cannot read {}: {}", quote_path(translation),
               error ? error.message() : "a translation has at most 1 MB");
    }
    std::ifstream file(translation, std::ios::binary);
    try {
        add_words(toml::parse(file), "", translated_);
        check_against_english(translated_);
    } catch (const toml::parse_error& fault) {
        refuse("{}, line {}: {}", quote_path(translation), fault.source().begin.line,
               fault.description());
    } catch (const Error& fault) {
        refuse("{}: {}", quote_path(translation), fault.what());
    }
}

std::string Words::say(std::string_view key, const std::vector<std::string>& values) const {
    const Table& table = translated_.contains(key) ? translated_ : english();
    const auto found = table.find(key);
    if (found == table.end()) {
        fail("the lessons have no words for {}", key);
    }
    std::string text = found->second;
    for (auto at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
        const auto index = static_cast<std::size_t>(text[at + 1] - '0');
        if (index >= values.size()) {
            fail("nothing fills {} in {}", text.substr(at, 3), key);
        }
        text.replace(at, 3, values[index]);
        at += values[index].size();
    }
    return text;
}

std::string Words::letters() const {
    std::string all(maths_signs);
    all += "–"; // An answer may have it for its minus.
    for (const Table* table : {&english(), &translated_}) {
        for (const auto& [key, text] : *table) {
            all += text;
        }
    }
    return all;
}

} // namespace lessons
} // namespace strata
