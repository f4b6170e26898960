#include "outputs/raster/csv.hpp"

#include <array>
#include <charconv>

#include <fmt/format.h>

#include "outputs/engines/engine_files.hpp"

namespace strata {
namespace {

template <class T>
void spell_rows(const T* samples, int width, int rows, Bytes& text) {
    text.clear();
    std::array<char, 32> cell{};
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < width; ++x) {
            char* end = std::to_chars(cell.data(), cell.data() + cell.size() - 1, *samples++).ptr;
            *end++ = x + 1 < width ? ',' : '\n';
            text.insert(text.end(), cell.data(), end);
        }
    }
}

void write_legend(const Plan& plan, Sink& file, const Job& /*job*/) {
    file.write("index,name,color\n");
    int index = 0;
    for (const auto& [name, color] : plan.legend) {
        file.write(fmt::format("{},{},#{:02x}{:02x}{:02x}\n", index++, csv_text_cell(name),
                               color.red, color.green, color.blue));
    }
}

} // namespace

std::string csv_text_cell(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    std::string cell = text.find_first_of("=+-@") == start ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

StripeWriter start_csv(const Raster& raster, Sink& file) {
    const auto spell = [raster](Stripe& stripe) {
        if (raster.encoding == Encoding::float32) {
            spell_rows(as_floats(stripe.bytes), raster.region.width, stripe.rows, stripe.packed);
        } else {
            spell_rows(stripe.bytes.data(), raster.region.width, stripe.rows, stripe.packed);
        }
    };
    return {raster, spell, [&file](const Stripe& stripe) { file.write(stripe.packed); }};
}

ExportFiles csv_files(const ExportRequest& request, const Store& /*store*/) {
    ExportFiles files;
    for (const Series& series : series_of(request, request.layout())) {
        for (const SeriesTile& tile : tiles_of(request, series)) {
            files.push_back(series.map.has_objects() ? objects_file(request, series, tile, {})
                                                     : raster_file(request, series, tile));
        }
        if (series.map.is_biome()) {
            files.push_back({with_suffix(series.file, "_legend").replace_extension(".csv"),
                             bytes_of_a_note, 0, write_legend});
        }
    }
    return files;
}

} // namespace strata
