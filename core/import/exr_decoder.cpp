#include "import/scan.hpp"

#ifdef STRATA_HAS_OPENEXR

#include <fstream>
#include <set>

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfStdIO.h>

namespace strata {
namespace {

/// Colours, or else the one channel that holds the height. Of a render's layers, it takes the
/// only one or the finished picture, which Blender calls Combined.
std::vector<std::string> wanted_channels(const Imf::ChannelList& list) {
    std::set<std::string> layers;
    list.layers(layers);
    std::vector<std::string> prefixes = {""};
    for (const std::string& layer : layers) {
        if (layers.size() == 1 || layer.ends_with("Combined")) {
            prefixes.push_back(layer + ".");
        }
    }
    for (const std::string& prefix : prefixes) {
        const auto has = [&](const char* name) { return list.findChannel(prefix + name); };
        if (has("R") != nullptr && has("G") != nullptr && has("B") != nullptr) {
            return {prefix + "R", prefix + "G", prefix + "B"};
        }
        for (const char* name : {"R", "Y"}) {
            if (has(name) != nullptr) {
                return {prefix + name};
            }
        }
    }
    std::vector<std::string> names;
    for (auto channel = list.begin(); channel != list.end(); ++channel) {
        if (std::string_view(channel.name()) != "A") {
            names.emplace_back(channel.name());
        }
    }
    if (names.size() != 1) {
        refuse("this EXR has {} channels, and none is Y or R; save the height alone", names.size());
    }
    return names;
}

Scan scan_exr(Imf::IStream& stream, const Reading& reading) {
    // Opening the file sets aside memory for its rows, so its size is checked first.
    Imf::Header header;
    int version = 0;
    stream.seekg(4);
    stream.read(reinterpret_cast<char*>(&version), sizeof version);
    header.readFrom(stream, version);
    const Imath::Box2i window = header.dataWindow();
    const std::vector<std::string> names = wanted_channels(header.channels());
    const auto channels = static_cast<int>(names.size());
    const std::int64_t width = std::int64_t{window.max.x} - window.min.x + 1;
    Scanner scanner(width, std::int64_t{window.max.y} - window.min.y + 1, {channels}, reading);

    stream.seekg(0);
    Imf::InputFile file(stream, 0);
    const Region part = scanner.part();
    std::vector<float> row(names.size() * width);
    for (auto y = static_cast<int>(part.y); y < part.y + part.height; ++y) {
        const Imath::Box2i line({window.min.x, window.min.y + y}, {window.max.x, window.min.y + y});
        Imf::FrameBuffer buffer;
        for (std::size_t i = 0; i < names.size(); ++i) {
            buffer.insert(names[i], Imf::Slice::Make(Imf::FLOAT, &row[i], line,
                                                     names.size() * sizeof(float)));
        }
        file.setFrameBuffer(buffer);
        file.readPixels(line.min.y);
        scanner.put(y, &row[part.x * channels], channels);
    }
    return scanner.finish();
}

} // namespace

Scan decode_exr(std::ifstream& file, const Reading& reading) {
    try {
        Imf::StdIFStream stream(file, "EXR");
        return scan_exr(stream, reading);
    } catch (const Iex::BaseExc& error) {
        refuse_damaged("EXR", error.what());
    }
}

} // namespace strata

#else

strata::Scan strata::decode_exr(std::ifstream& /*file*/, const Reading& /*reading*/) {
    refuse("this Strata was built without OpenEXR, which reads EXR; save it as a 16-bit PNG");
}

#endif
