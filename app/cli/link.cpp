#include "cli/link.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <zlib.h>

#include "base/base64.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/close_up.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/strokes.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

constexpr std::size_t most_linked_bytes = 1 << 20;
constexpr std::size_t most_linked_pixels = 1025 * 1025;

const std::vector<std::string> world_keys = {"recipe", "preset", "seed",    "size",
                                             "depth",  "set",    "close-up"};
const std::vector<std::string> view_keys = {"view", "step", "present", "ui-scale", "answers"};

std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
    }
    return pieces;
}

std::string without_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%') {
            const char* digits = text.data() + at + 1;
            if (text.size() - at < 3 ||
                std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
                refuse("{} has a stray %; write it as %25", quote(text));
            }
            at += 2;
        }
        plain += static_cast<char>(byte);
    }
    if (plain.find('\0') != std::string::npos || !is_utf8(plain)) {
        refuse("{} is not text", quote(text));
    }
    return plain;
}

std::string with_escapes(std::string_view text) {
    constexpr std::string_view signs = "-.,/";
    std::string escaped;
    for (const char letter : text) {
        const bool is_plain = (letter >= '0' && letter <= '9') ||
                              (letter >= 'a' && letter <= 'z') ||
                              signs.find(letter) != std::string_view::npos;
        escaped += is_plain ? std::string{letter}
                            : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return escaped;
}

/// As in "lesson-1d;0.375;;7/10".
void read_answers(std::string_view text, Answers& answers) {
    std::vector<std::string> parts;
    std::ranges::transform(pieces_of(text, ';'), std::back_inserter(parts), without_escapes);
    if (!parts.empty()) {
        answers[parts.front()].assign(parts.begin() + 1, parts.end());
    }
}

std::string written_answers(const Answers& answers) {
    std::string text;
    for (const auto& [lesson, typed] : answers) {
        std::string list;
        for (const std::string& answer : typed) {
            list += ';' + with_escapes(answer);
        }
        list.erase(list.find_last_not_of(';') + 1);
        text += list.empty() ? "" : fmt::format("&answers={}{}", with_escapes(lesson), list);
    }
    if (text.size() > most_link_letters / 2) {
        refuse("These answers are too long for a link.");
    }
    return text;
}

/// A key that is left out has its default for as long as the format lasts.
std::string without_defaults(const std::string& text) {
    const auto for_each_line = [](const std::string& toml, const auto& take) {
        std::string_view section;
        for (const std::string_view line : pieces_of(toml, '\n')) {
            section = line.starts_with('[') ? line : section;
            const bool is_parameter = !section.empty() && line != section &&
                                      !section.starts_with("[[") &&
                                      section.find("bands.") == std::string_view::npos;
            // A parent's tables have the same defaults.
            const std::string_view table = section.substr(section.find_last_of("[.") + 1);
            take(line, is_parameter ? std::string(table).append(line) : "");
        }
    };
    std::set<std::string> defaults;
    for_each_line(format_recipe(Recipe()),
                  [&](std::string_view, const std::string& key) { defaults.insert(key); });
    std::string kept;
    for_each_line(text, [&](std::string_view line, const std::string& key) {
        if (key.empty() || !defaults.contains(key)) {
            kept.append(line) += '\n';
        }
    });
    return kept;
}

/// Told without writing it out.
bool is_far_too_large(const Recipe& recipe) {
    const auto large = [](const Shared<GreyPicture>& picture) {
        return picture && picture->levels.samples().size() > most_linked_pixels;
    };
    return (is_close_up(recipe) && is_far_too_large(*recipe.close_up.parent.content)) ||
           large(recipe.imported.picture) || large(recipe.drawing.sketch) ||
           (recipe.drawing.strokes && recipe.drawing.strokes->points > most_link_letters);
}

/// Empty if its text is too long.
std::string packed_recipe(const Recipe& recipe) {
    const std::string text = without_defaults(format_recipe(recipe));
    uLongf size = most_link_letters;
    std::vector<std::uint8_t> bytes(size);
    if (text.size() > most_linked_bytes ||
        compress2(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size(),
                  Z_BEST_COMPRESSION) != Z_OK) {
        return "";
    }
    std::string letters = to_base64({bytes.data(), size});
    std::erase_if(letters, [](char letter) { return letter == '\n' || letter == '='; });
    std::ranges::replace(letters, '+', '-');
    std::ranges::replace(letters, '/', '_');
    return letters;
}

Recipe unpacked_recipe(std::string letters) {
    std::ranges::replace(letters, '-', '+');
    std::ranges::replace(letters, '_', '/');
    const std::vector<std::uint8_t> bytes =
        from_base64(letters).value_or(std::vector<std::uint8_t>());
    std::string text(most_linked_bytes, '\0');
    uLongf size = text.size();
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes.data(), bytes.size()) !=
        Z_OK) {
        size < text.size() ? refuse("its recipe is damaged or cut short; ask for the whole link")
                           : refuse("its recipe is longer than the 1 MiB that a link may hold");
    }
    text.resize(size);
    return parse_recipe(text, "its recipe");
}

} // namespace

Link parse_link(std::string_view text) {
    if (text.size() > most_link_letters) {
        refuse("it has {} letters, and a link may have {}", text.size(), most_link_letters);
    }
    Link link;
    std::optional<Recipe> start;
    Answers answers;
    std::vector<std::string> words = {"strata"};
    for (const std::string_view piece : pieces_of(text, '&')) {
        const std::string key(piece.substr(0, piece.find('=')));
        const std::string_view escaped = piece.substr(std::min(key.size() + 1, piece.size()));
        const std::string value = without_escapes(escaped);
        if (std::ranges::count(world_keys, key) > 0) {
            link.has_world = true;
        } else if (!piece.empty() && std::ranges::count(view_keys, key) == 0) {
            std::vector<std::string> keys = world_keys;
            keys.insert(keys.end(), view_keys.begin(), view_keys.end());
            refuse("a link takes no {}; use {}", quote(key), one_of(keys));
        }
        if (key == "recipe") {
            start = unpacked_recipe(value);
        } else if (key == "answers") {
            read_answers(escaped, answers);
        } else if (key == "present") {
            words.emplace_back("--present");
        } else if (!key.empty()) {
            words.insert(words.end(), {"--" + key, value});
        }
    }
    std::vector<const char*> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), &std::string::c_str);
    link.options = parse_options(static_cast<int>(arguments.size()), arguments.data(), start);
    link.options.answers = std::move(answers);
    return link;
}

std::string format_link(const Recipe* recipe, std::string_view view, std::optional<int> step,
                        const Answers& answers) {
    std::string link = fmt::format("view={}", view) + (step ? fmt::format("&step={}", *step) : "") +
                       written_answers(answers);
    if (recipe == nullptr) {
        return link;
    }
    validate(*recipe);
    // It comes last, so that its checksum tells if the link was cut.
    const std::string packed = is_far_too_large(*recipe) ? "" : packed_recipe(*recipe);
    link += "&recipe=" + packed;
    if (packed.empty() || link.size() > most_link_letters) {
        refuse("This recipe is too large for a link. Save it, and send the file.");
    }
    return link;
}

} // namespace strata
