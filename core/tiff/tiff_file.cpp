#include "tiff/tiff_file.hpp"

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstring>

#include "import/geo_raster.hpp"

namespace strata::tiff {

File::File(const std::filesystem::path& path) {
    const auto note = [](TIFF*, void* text, const char*, const char* format, va_list values) {
        if (auto* first = static_cast<std::string*>(text); first != nullptr && first->empty()) {
            std::array<char, 200> line{};
            std::vsnprintf(line.data(), line.size(), format, values);
            *first = line.data();
        }
        return 1;
    };
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &complaint_);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{1} << 30);
#ifdef _WIN32
    tiff_.reset(TIFFOpenWExt(path.c_str(), "rm", options.get()));
#else
    tiff_.reset(TIFFOpenExt(path.c_str(), "rm", options.get()));
#endif
    require(tiff_ != nullptr);
}

void File::require(bool holds) const {
    if (!holds) {
        refuse_damaged("TIFF", complaint_.empty() ? "its layout makes no sense" : complaint_);
    }
}

std::string File::text(std::uint32_t tag) const {
    const auto letters = list<char>(tag, TIFF_ASCII);
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

std::pair<const void*, std::size_t> File::untyped_list(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* known = TIFFFindField(get(), tag, TIFF_ANY);
    if (known == nullptr || TIFFFieldDataType(known) != type) {
        return {};
    }
    const char* data = nullptr;
    const auto counted = [&](auto count) {
        TIFFGetField(get(), tag, &count, &data);
        return std::pair<const void*, std::size_t>(data, data != nullptr ? count : 0);
    };
    if (TIFFFieldPassCount(known) != 0) {
        return TIFFFieldReadCount(known) == TIFF_VARIABLE2 ? counted(std::uint32_t{0})
                                                           : counted(std::uint16_t{0});
    }
    if (type == TIFF_ASCII && TIFFGetField(get(), tag, &data) != 0) {
        return {data, std::strlen(data)};
    }
    return {};
}

} // namespace strata::tiff
