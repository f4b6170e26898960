#include "ui/scene/screen_type.hpp"

#include <map>
#include <tuple>

#include "gl/handles.hpp"
#include "ui/kit/theme.hpp"

#ifdef STRATA_HAS_PRINT
#include "outputs/print/sheet/typesetter.hpp"
#include "ui/kit/texture_id.hpp"
#endif

namespace strata::ui {
namespace {

/// Turns and moves what was drawn around the origin, from vertex `first` on. ImGui itself would put
/// it on whole pixels.
void move_to_place(int first, const printing::Words& words, MapPoint offset, double scale = 1) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const MapPoint along = printing::heading_at(words.angle) * scale;
    for (int i = first; i < list.VtxBuffer.Size; ++i) {
        ImVec2& corner = list.VtxBuffer[i].pos;
        const MapPoint point = words.place + along * (corner.x + offset.x) +
                               MapPoint{-along.y, along.x} * (corner.y + offset.y);
        corner = {static_cast<float>(point.x), static_cast<float>(point.y)};
    }
}

} // namespace

#ifdef STRATA_HAS_PRINT

struct ScreenType::Kept {
    struct Stamp {
        gl::Texture texture;
        ImVec2 size;
        MapPoint corner;
    };
    using Setting = std::tuple<std::string, std::string, bool, int, double>;

    static Setting setting_of(const std::string& text, const printing::Type& type) {
        return {text, type.family, type.italic, type.weight, type.tracking};
    }

    printing::Typesetter typesetter;
    /// At size 1.
    std::map<Setting, double> widths;
    /// By their size and colours too.
    std::map<std::tuple<Setting, double, ImU32, ImU32>, Stamp> stamps;
};

double ScreenType::width(const std::string& text, const printing::Type& type) {
    // Pango is slow to start, and most worlds have no labels.
    kept_ = kept_ ? std::move(kept_) : std::make_unique<Kept>();
    const auto [found, is_new] = kept_->widths.try_emplace(Kept::setting_of(text, type));
    if (is_new) {
        found->second = kept_->typesetter.width(text, type) / type.size;
    }
    return found->second * type.size;
}

void ScreenType::draw(const printing::Words& words) {
    constexpr double widest_texture = 4000;
    for (const printing::Words& piece : words.pieces()) {
        // About twice as fine as it is shown, so that it stays sharp when it is turned.
        const double size = std::min(
            4 * std::ceil(piece.type.size / 2),
            std::ceil(widest_texture / (width(piece.text, piece.type) / piece.type.size + 2)));
        const printing::LineStyle halo = piece.halo.value_or(printing::LineStyle{});
        const auto [found, is_new] =
            kept_->stamps.try_emplace({Kept::setting_of(piece.text, piece.type), size,
                                       packed(piece.type.color), packed(halo.color)});
        Kept::Stamp& stamp = found->second;
        if (is_new) {
            printing::Words large{
                piece.text,
                piece.type,
                {},
                piece.anchor,
                0,
                printing::LineStyle{halo.color, halo.width * size / piece.type.size, halo.opacity}};
            large.type.size = size;
            const auto [pixels, corner] = kept_->typesetter.impression(large);
            stamp.size = {static_cast<float>(pixels.width()), static_cast<float>(pixels.height())};
            stamp.corner = corner;
            glBindTexture(GL_TEXTURE_2D, stamp.texture.get());
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, pixels.row(0));
            gl::smooth_and_clamp_texture();
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const int first = list.VtxBuffer.Size;
        list.AddImage(texture_id(stamp.texture), {0, 0}, stamp.size);
        move_to_place(first, piece, stamp.corner, piece.type.size / size);
    }
}

void ScreenType::forget_if_many() {
    constexpr std::size_t most_stamps = 3000;
    if (kept_ && kept_->stamps.size() > most_stamps) {
        kept_->stamps.clear();
        kept_->widths.clear();
    }
}

#else

struct ScreenType::Kept {
    /// Inter's letters fill their size more than Garamond's, and ImGui's size is that of a line.
    static float size_of(const printing::Type& type) {
        return static_cast<float>(type.size) * (type.family.starts_with("Inter") ? 1.2F : 1);
    }
    static ImFont* font_of(const printing::Type& type) {
        return size_of(type) > em(1.2F) ? theme().heading : theme().bold;
    }
};

double ScreenType::width(const std::string& text, const printing::Type& type) {
    const int gaps =
        std::max(ImTextCountCharsFromUtf8(text.data(), text.data() + text.size()) - 1, 0);
    return Kept::font_of(type)->CalcTextSizeA(Kept::size_of(type), FLT_MAX, 0, text.c_str()).x +
           gaps * type.tracking * type.size;
}

void ScreenType::draw(const printing::Words& words) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const printing::Type& type = words.type;
    const float size = Kept::size_of(type);
    const auto write = [&](const printing::Words& piece, MapPoint shift, ImU32 color) {
        double x = -piece.anchor * width(piece.text, piece.type);
        const char* end = piece.text.data() + piece.text.size();
        for (const char* letter = piece.text.data(); letter < end;) {
            const char* next = letter + ImTextCountUtf8BytesFromChar(letter, end);
            const int first = list.VtxBuffer.Size;
            // Within the clip rectangle, or ImGui would leave it out.
            const ImVec2 start = ImFloor(list.GetClipRectMin());
            list.AddText(Kept::font_of(type), size, start, color, letter, next);
            move_to_place(first, piece, shift + MapPoint{x - start.x, -0.8 * size - start.y});
            x += width({letter, next}, type) + piece.type.tracking * type.size;
            letter = next;
        }
    };
    for (const printing::Words& piece : words.pieces()) {
        for (int turn = 0; piece.halo && turn < 360; turn += 60) {
            write(piece, printing::heading_at(turn) * (piece.halo->width / 2),
                  with_alpha(packed(piece.halo->color), 0.3F));
        }
        write(piece, {}, packed(type.color));
    }
}

void ScreenType::forget_if_many() {}

#endif

ScreenType::ScreenType() = default;
ScreenType::~ScreenType() = default;

} // namespace strata::ui
