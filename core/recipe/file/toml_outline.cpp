#include "recipe/file/toml_outline.hpp"

#include <algorithm>

namespace strata {
namespace {

std::size_t end_of_line(std::string_view text, std::size_t from) {
    return std::min(text.find('\n', from), text.size());
}

/// Just past the string that opens at `start`. It jumps from quote to quote, as a string may hold a
/// whole picture.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char mark = text[start];
    const std::string_view triple = mark == '"' ? R"(""")" : "'''";
    const std::string_view fence = text.substr(start, 3) == triple ? triple : triple.substr(2);
    for (std::size_t at = start + fence.size(); at < text.size(); ++at) {
        const std::size_t close = std::min(text.find(fence, at), text.size());
        if (const std::size_t broken = end_of_line(text.substr(0, close), at);
            broken < close && fence != triple) {
            return broken;
        }
        at = close;
        const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (mark == '\'' || backslashes % 2 == 0) {
            // Quotes before a triple one belong to the string.
            return std::min(fence == triple ? text.find_first_not_of(mark, at) : at + 1,
                            text.size());
        }
    }
    return text.size();
}

Statement first_statement(std::string_view text) {
    Statement statement;
    std::size_t code_end = std::string_view::npos;
    std::size_t parts = 1;
    int brackets = 0;
    std::size_t at = 0;
    while (at < text.size() && (text[at] != '\n' || brackets > 0)) {
        const std::size_t start = at++;
        switch (text[start]) {
        case '"':
        case '\'': at = end_of_string(text, start); break;
        case '#':
            at = end_of_line(text, start);
            statement.comments.push_back(text.substr(start, at - start));
            code_end = start;
            break;
        case '[': ++brackets; break;
        case ']': --brackets; break;
        case '.': statement.key_parts = std::max(statement.key_parts, ++parts); break;
        case '\n': code_end = std::string_view::npos; [[fallthrough]];
        case ',':
        case '=': parts = 1; break;
        default: break;
        }
    }
    statement.whole = text.substr(0, at);
    statement.code = statement.whole.substr(0, code_end);
    return statement;
}

} // namespace

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit) {
    while (!text.empty()) {
        const Statement statement = first_statement(text);
        visit(statement);
        text.remove_prefix(std::min(statement.whole.size() + 1, text.size()));
    }
}

} // namespace strata
