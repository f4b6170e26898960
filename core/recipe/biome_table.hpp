#pragma once

#include <optional>
#include <string>
#include <vector>

#include "strata/recipe.hpp"

namespace strata {

/// One band of each field, by index.
using BandChoice = PerField<int>;

std::vector<std::string> band_names(const Banding& banding);

/// The index of a band. Refuses an unknown name, and suggests the nearest.
int band_index(const Recipe& recipe, Field field, std::string_view name);

/// The index of the lowest height band that is land.
int shore_band(const Recipe& recipe);

/// Whether any biome asks for particular bands of this field.
bool decides_biomes(const Recipe& recipe, Field field);
/// Those fields, and always the height.
std::vector<Field> deciding_fields(const Recipe& recipe);

/// A combination of bands, on ground of some steepness.
struct Habitat {
    BandChoice bands;
    Angles slope;
};

/// The first biome that accepts each combination of bands, on each class of slope.
class BiomeTable {
public:
    /// A biome that asks for a soil has a place only in the table of that soil.
    explicit BiomeTable(const Recipe& recipe, Soil soil = Soil::any);

    /// `slope` is an index into `slopes()`, where 0 is the flattest ground.
    [[nodiscard]] std::optional<int> biome(const BandChoice& bands, int slope = 0) const;
    [[nodiscard]] const std::vector<Angles>& slopes() const { return slopes_; }
    /// The index of the class that holds this angle.
    [[nodiscard]] int slope_class(double degrees) const;
    /// Every combination, the last field changing fastest.
    [[nodiscard]] std::vector<BandChoice> choices() const;
    /// A combination that no biome accepts.
    [[nodiscard]] std::optional<Habitat> gap() const;
    /// False if the biomes before it take all that it accepts.
    [[nodiscard]] bool can_match(int biome) const;

    /// How far apart in `choices()` two neighbouring bands of a field lie.
    [[nodiscard]] int stride(Field field) const;

private:
    PerField<int> counts_;
    std::vector<Angles> slopes_;
    std::vector<std::optional<int>> biomes_;
};

/// "height mid, temperature hot", without the fields that decide nothing.
std::string describe(const Recipe& recipe, const BandChoice& bands);
/// The same, and the slope if it is limited.
std::string describe(const Recipe& recipe, const Habitat& habitat);

/// "#rrggbb"
std::string to_text(Color color);
Color parse_color(std::string_view text);

} // namespace strata
