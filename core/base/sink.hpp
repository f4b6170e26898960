#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace strata {

/// Where the bytes of one file go, from first to last.
class Sink {
public:
    Sink() = default;
    Sink(const Sink&) = delete;
    Sink& operator=(const Sink&) = delete;
    virtual ~Sink() = default;

    void write(std::string_view bytes) { append(bytes); }
    void write(std::span<const std::uint8_t> bytes) {
        append({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }
    /// No more bytes will come.
    virtual void close() {}

private:
    virtual void append(std::string_view bytes) = 0;
};

class MemorySink : public Sink {
public:
    std::string bytes;

private:
    void append(std::string_view more) override { bytes += more; }
};

} // namespace strata
