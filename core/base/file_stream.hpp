#pragma once

#include <ostream>

#include "base/sink.hpp"

namespace strata {

/// Lets a library that wants a `std::ostream` write to a `Sink`, whose errors pass through.
class FileStream : private std::streambuf, public std::ostream {
public:
    explicit FileStream(Sink& file) : std::ostream(this), file_(file) { exceptions(badbit); }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        file_.write(std::string_view(bytes, static_cast<std::size_t>(count)));
        return count;
    }

    int overflow(int letter) override {
        file_.write(std::string(1, static_cast<char>(letter)));
        return letter;
    }

    Sink& file_;
};

} // namespace strata
