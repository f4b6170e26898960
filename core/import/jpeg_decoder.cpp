#include "import/scan.hpp"

#ifdef STRATA_HAS_TURBOJPEG

#include <istream>
#include <memory>

#include <turbojpeg.h>

#include "recipe/grey_picture.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

/// One number from the Exif segment, which is a TIFF: "II" or "MM" for the byte order, at 4 the
/// place of a directory, and there a count and entries of 12 bytes, with the value at 8. Debian's
/// libraries for it are under the LGPL or GPL, which would bind whoever passes on a static build.
int exif_orientation(std::string_view jpeg) {
    using namespace std::string_view_literals;
    const auto number = [](std::string_view bytes, std::size_t at, int length, bool big) {
        std::size_t value = 0;
        for (int i = 0; i < length && at < bytes.size() && at + length <= bytes.size(); ++i) {
            value = value << 8 | static_cast<std::uint8_t>(bytes[at + (big ? i : length - 1 - i)]);
        }
        return value;
    };
    std::size_t segment = 2;
    while (number(jpeg, segment, 1, true) == 0xff && number(jpeg, segment, 2, true) != 0xffda) {
        const std::string_view whole = jpeg.substr(segment, 2 + number(jpeg, segment + 2, 2, true));
        segment += whole.size();
        if (whole.size() < 10 || whole[1] != '\xe1' || whole.substr(4, 6) != "Exif\0\0"sv) {
            continue;
        }
        const std::string_view tiff = whole.substr(10);
        const bool big = tiff.starts_with("MM");
        const std::size_t directory = number(tiff, 4, 4, big);
        for (std::size_t entry = 0; entry < number(tiff, directory, 2, big); ++entry) {
            if (const std::size_t at = directory + 2 + 12 * entry;
                number(tiff, at, 2, big) == 274) {
                return static_cast<int>(number(tiff, at + 8, 2, big));
            }
        }
    }
    return 1;
}

/// Whether the marker for the picture's end follows that for its last scan.
bool has_its_end(std::string_view jpeg) {
    return jpeg.find("\xff\xd9", jpeg.rfind("\xff\xda")) != std::string_view::npos;
}

} // namespace

Scan decode_jpeg(std::istream& file, const Reading& reading) {
    const auto length = static_cast<unsigned long>(file.seekg(0, std::ios::end).tellg());
    if (length > limits::picture_file_bytes) {
        refuse("a JPEG may have at most {} MiB", limits::picture_file_bytes >> 20);
    }
    std::string text(length, '\0');
    file.seekg(0).read(text.data(), std::ssize(text));
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());

    const std::unique_ptr<void, int (*)(tjhandle)> jpeg(tjInitDecompress(), tjDestroy);
    // Padding between markers is harmless. But only the first warning is told, so it could hide
    // that the file ends early.
    const auto check = [&](int status) {
        const std::string_view cause = tjGetErrorStr2(jpeg.get());
        const bool padded = tjGetErrorCode(jpeg.get()) == TJERR_WARNING &&
                            cause.find("extraneous bytes") != std::string_view::npos;
        if (status != 0 && !(padded && has_its_end(text))) {
            refuse_damaged("JPEG", padded ? "it ends early" : cause);
        }
    };
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colours = 0;
    check(tjDecompressHeader3(jpeg.get(), bytes, length, &width, &height, &subsampling, &colours));
    if (width == 0) {
        refuse_damaged("JPEG", "it ends before its picture");
    }
    if (colours == TJCS_CMYK || colours == TJCS_YCCK) {
        refuse("this JPEG is in CMYK; save it in greys");
    }
    check_picture_size(width, height);
    const int channels = colours == TJCS_GRAY ? 1 : 3;
    Scanner scanner(width, height, {channels, 255, exif_orientation(text)}, reading);
    Grid<std::uint8_t> samples(width * channels, height);
    check(tjDecompress2(jpeg.get(), bytes, length, samples.row(0), width, 0, height,
                        channels == 1 ? TJPF_GRAY : TJPF_RGB,
                        TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS));
    const Region part = scanner.part();
    for (auto y = static_cast<int>(part.y); y < part.y + part.height; ++y) {
        scanner.put(y, samples.row(y) + part.x * channels, channels);
    }
    return scanner.finish();
}

} // namespace strata

#else

strata::Scan strata::decode_jpeg(std::istream& /*file*/, const Reading& /*reading*/) {
    refuse("this Strata was built without libjpeg-turbo, which reads JPEG; save it as a PNG");
}

#endif
