#include "recipe/file/comments.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "recipe/file/toml_outline.hpp"

namespace strata {
namespace {

struct PlacedStatement {
    Statement statement;
    /// Without a key for a line of blanks or comments.
    Comments::Place place;
};

std::string without_punctuation(std::string_view code) {
    std::string words(code);
    std::erase_if(words, [](char letter) {
        return std::string_view(" \t\r\"'[]").find(letter) != std::string_view::npos;
    });
    return canonical(words);
}

std::vector<PlacedStatement> placed_statements(std::string_view text) {
    struct Table {
        std::string key;
        bool in_list = false;
        std::string name{};
        std::vector<std::size_t> members{};
    };
    std::vector<PlacedStatement> all;
    std::vector<Table> tables(1);
    std::map<std::string, int> lengths;
    for_each_statement(text, [&](const Statement& statement) {
        std::string_view code = statement.code;
        code.remove_prefix(std::min(code.find_first_not_of(" \t\r"), code.size()));
        std::string key;
        if (code.starts_with('[')) {
            key = without_punctuation(code);
            tables.push_back({key, code.starts_with("[[")});
            ++lengths[key];
        } else if (!code.empty()) {
            Table& table = tables.back();
            key = without_punctuation(code.substr(0, code.find('=')));
            if (key == "name" && table.in_list) {
                table.name = without_punctuation(code);
            }
            key.insert(0, table.key.empty() ? "" : table.key + ".");
        }
        tables.back().members.push_back(all.size());
        all.push_back({statement, {key}});
    });

    std::map<std::string, int> positions;
    std::map<std::string, int> namesakes;
    for (const Table& table : tables) {
        if (table.in_list) {
            const std::pair item{table.name, namesakes[table.key + table.name]++};
            const std::pair position{positions[table.key]++, lengths[table.key]};
            for (const std::size_t member : table.members) {
                all[member].place.item = item;
                all[member].place.position = position;
            }
        }
    }
    return all;
}

std::string as_line(std::string_view comment) {
    return std::string(comment.substr(0, comment.find('\r'))) + "\n";
}

} // namespace

Comments::Comments(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    bool at_top = true;
    for (const auto& [statement, place] : placed_statements(text)) {
        at_top = at_top && place.key.empty();
        std::string beside;
        for (const std::string_view comment : statement.comments) {
            const bool ends_code = comment.data() == statement.code.data() + statement.code.size();
            (at_top                            ? first_
             : ends_code && !place.key.empty() ? beside
                                               : last_) += as_line(comment);
        }
        if (!place.key.empty() && !(last_.empty() && beside.empty())) {
            notes_.push_back({place, std::exchange(last_, {}), beside});
        }
    }
}

std::string Comments::put_into(std::string_view formatted) const {
    const std::vector<PlacedStatement> statements = placed_statements(formatted);
    std::vector<const Note*> placed(statements.size());
    std::vector<const Note*> homeless;
    for (const Note& note : notes_) {
        homeless.push_back(&note);
    }
    const auto place_by = [&](auto member) {
        std::erase_if(homeless, [&](const Note* note) {
            for (std::size_t i = 0; i < statements.size(); ++i) {
                const Place& place = statements[i].place;
                if (placed[i] == nullptr && place.key == note->place.key &&
                    place.*member == note->place.*member) {
                    placed[i] = note;
                    return true;
                }
            }
            return false;
        });
    };
    // An item that was moved is known by its name, and one that was renamed by its position.
    place_by(&Place::item);
    place_by(&Place::position);

    std::string text = first_;
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const Note* note = placed[i];
        text += note != nullptr ? note->above : "";
        text += statements[i].statement.whole;
        text += note != nullptr && !note->beside.empty() ? "  " + note->beside : "\n";
    }
    text += homeless.empty() && last_.empty() ? "" : "\n";
    for (const Note* note : homeless) {
        text += note->above + note->beside;
    }
    return text + last_;
}

} // namespace strata
