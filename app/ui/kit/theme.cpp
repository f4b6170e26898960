#include "ui/kit/theme.hpp"

#include <cmath>

#include "base/embedded.hpp"

namespace strata {

EmbeddedFiles embedded_fonts();

namespace ui {
namespace {

constexpr ImU32 rgb(unsigned hex) {
    return IM_COL32(hex >> 16, hex >> 8 & 0xff, hex & 0xff, 255);
}

constexpr Palette dark_palette = {
    .backdrop = rgb(0x14171c),
    .panel = rgb(0x1d2128),
    .control = rgb(0x2b313b),
    .hovered = rgb(0x38404d),
    .line = rgb(0x3d4552),
    .text = rgb(0xe6e9ee),
    .faint = rgb(0x98a2b1),
    .accent = rgb(0x5fb8c9),
    .on_accent = rgb(0x0c1a1e),
    .warning = rgb(0xf29d6e),
    .series = {rgb(0x56b4e9), rgb(0xf0a830), rgb(0x3fcf9f), rgb(0xe08fc0)}};

constexpr Palette light_palette = {
    .backdrop = rgb(0xffffff),
    .panel = rgb(0xf1f3f6),
    .control = rgb(0xdfe3e9),
    .hovered = rgb(0xcfd5de),
    .line = rgb(0xbfc6d1),
    .text = rgb(0x1a1f27),
    .faint = rgb(0x566070),
    .accent = rgb(0x13758a),
    .on_accent = rgb(0xffffff),
    .warning = rgb(0xb4410e),
    .series = {rgb(0x0072b2), rgb(0xc85a00), rgb(0x00805e), rgb(0xa8447f)}};

/// Latin with its accents, Greek, Cyrillic, Vietnamese, punctuation, indices, arrows and maths.
constexpr std::array<ImWchar, 15> glyph_ranges = {0x0020, 0x024f, 0x0300, 0x052f, 0x1d62,
                                                  0x1d62, 0x1e00, 0x1eff, 0x2010, 0x209c,
                                                  0x2190, 0x2265, 0x25a0, 0x25cf, 0};

ImFont* load_font(std::size_t file, float size) {
    const std::string_view bytes = embedded_fonts()[file].bytes;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = size < 24 ? 2 : 1;
    config.RasterizerMultiply = 1.1F;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), std::round(size), &config,
        glyph_ranges.data());
}

void set_colors(ImGuiStyle& style, const Palette& palette) {
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) {
            style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    set(palette.text, {ImGuiCol_Text});
    set(palette.faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(palette.backdrop, {ImGuiCol_WindowBg});
    set(palette.panel, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
    set(palette.control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBg,
                          ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg});
    set(palette.hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                          ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    set(palette.line,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
         ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(palette.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                         ImGuiCol_PlotHistogram, ImGuiCol_NavHighlight});
    set(with_alpha(palette.accent, 0.4F), {ImGuiCol_TextSelectedBg});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    set(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}

void set_sizes(ImGuiStyle& style, float scale) {
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {4, 2};
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = 4;
    style.ChildRounding = 0;
    style.PopupRounding = style.WindowRounding = 6;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
}

} // namespace

ImU32 ink_on(Color color) {
    return 3 * color.red + 6 * color.green + color.blue > 1400 ? rgb(0x14171c) : rgb(0xffffff);
}

Theme install_theme(bool light, float scale) {
    constexpr std::size_t regular = 0;
    constexpr std::size_t semibold = 1;
    Theme theme{.colors = light ? light_palette : dark_palette, .em = std::round(16 * scale)};
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    set_colors(style, theme.colors);
    set_sizes(style, scale);

    ImGui::GetIO().Fonts->Clear();
    load_font(regular, theme.em);
    theme.bold = load_font(semibold, theme.em);
    theme.heading = load_font(semibold, theme.em * 1.35F);
    theme.small = load_font(regular, theme.em * 0.875F);
    return theme;
}

} // namespace ui
} // namespace strata
