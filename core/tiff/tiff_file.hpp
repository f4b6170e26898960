#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include <tiffio.h>

namespace strata::tiff {

/// A file opened by libtiff, which prints nothing about it.
class File {
public:
    explicit File(const std::filesystem::path& path);
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    [[nodiscard]] TIFF* get() const { return tiff_.get(); }
    /// Unless it holds, refuses the file with libtiff's first complaint.
    void require(bool holds) const;

    template <class T>
    [[nodiscard]] T field(std::uint32_t tag) const {
        T value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// A tag that libtiff need not know. Empty if it is missing or of another type.
    template <class T>
    [[nodiscard]] std::span<const T> list(std::uint32_t tag, TIFFDataType type) const {
        const auto [data, count] = untyped_list(tag, type);
        return {static_cast<const T*>(data), count};
    }
    [[nodiscard]] std::string text(std::uint32_t tag) const;

private:
    [[nodiscard]] std::pair<const void*, std::size_t> untyped_list(std::uint32_t tag,
                                                                   TIFFDataType type) const;

    std::string complaint_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

} // namespace strata::tiff
