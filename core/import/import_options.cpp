#include "import/import_options.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

bool counts_pixels(double number, int least) {
    return number >= least && number <= limits::side && number == std::floor(number);
}

void read_range(ImportOptions& options, std::string_view text) {
    const std::vector<double> ends = parse_numbers(text);
    const double span = ends.size() == 2 ? ends[1] - ends[0] : NAN;
    const Range legal = parameter("world.height_range_metres").legal;
    if (!(span >= legal.least && span <= legal.most)) {
        refuse("the range is {}, but must be LOW,HIGH: the metres of black and of white, such as "
               "-200,1500, with HIGH above LOW by at most {}",
               quote(text), legal.most);
    }
    options.metres = {ends[0], ends[1]};
}

void read_crop(ImportOptions& options, std::string_view text) {
    const std::vector<double> box = parse_numbers(text);
    if (box.size() != 4 || !counts_pixels(box[0], 0) || !counts_pixels(box[1], 0) ||
        !counts_pixels(box[2], 1) || !counts_pixels(box[3], 1)) {
        refuse("the crop is {}, but must be X,Y,W,H in the file's pixels, such as 0,0,2048,2048",
               quote(text));
    }
    options.crop = {static_cast<int>(box[0]), static_cast<int>(box[1]), static_cast<int>(box[2]),
                    static_cast<int>(box[3])};
}

void read_voids(ImportOptions& options, std::string_view text) {
    const std::string word = lowercase(canonical(text));
    if (word != "sea" && word != "fill") {
        refuse("voids are {}, but must be sea or fill", quote(text));
    }
    options.voids = word == "sea" ? ImportOptions::Voids::sea : ImportOptions::Voids::fill;
}

void read_raw(ImportOptions& options, std::string_view text) {
    std::vector<std::string> words = split(lowercase(text), ",");
    const bool big = std::erase(words, "big") > 0;
    const bool south = std::erase(words, "south") > 0;
    const auto sides = words.size() == 1 ? parse_numbers(words[0], "x") : std::vector<double>();
    if (sides.size() != 2 || !counts_pixels(sides[0], 1) || !counts_pixels(sides[1], 1)) {
        refuse("the RAW's layout is {}, but must be WxH[,big][,south], such as 1025x1025,south",
               quote(text));
    }
    options.raw = {{static_cast<int>(sides[0]), static_cast<int>(sides[1])}, big, south};
}

} // namespace

const std::vector<ImportFlag>& import_flags() {
    static const std::vector<ImportFlag> table = {
        {"--import-range", "LOW,HIGH", "The metres of its black and of its white; the sea is at 0",
         "Metres", "of black and white: -200, 1500", read_range},
        {"--import-crop", "X,Y,W,H", "Take this part, in its pixels from the north-west corner",
         "Crop", "left, top, width, height", read_crop},
        {"--import-voids", "sea|fill", "What its no-data is; default sea beside a coast, else fill",
         "No data", "sea or fill", read_voids},
        {"--import-raw", "WxH[,big][,south]", "A RAW's size, byte order and first row",
         "RAW layout", "1025x1025, big, south", read_raw, true}};
    return table;
}

} // namespace strata
