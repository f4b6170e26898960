#include "import/scan.hpp"

#ifdef STRATA_HAS_TURBOJPEG

#include <istream>
#include <memory>

#include <libexif/exif-data.h>
#include <turbojpeg.h>

#include "recipe/grey_picture.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

int exif_orientation(std::span<const std::uint8_t> bytes) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(bytes.data(), static_cast<unsigned>(bytes.size())),
        exif_data_unref);
    const ExifEntry* tag =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return tag != nullptr && tag->size >= 2
               ? exif_get_short(tag->data, exif_data_get_byte_order(exif.get()))
               : 1;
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
    Scanner scanner(width, height, {channels, 255, exif_orientation({bytes, length})}, reading);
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
