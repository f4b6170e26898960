#include "ui/lessons/fonts.hpp"

#include <array>

#include "base/embedded.hpp"
#include "strata/recipe.hpp"

namespace strata {

EmbeddedFiles embedded_fonts();
EmbeddedFiles embedded_lessons();

namespace lessons {
namespace {

/// The code's font also lends the others the signs that they lack, such as ∇ and ⌊ ⌋.
ImFont* add_face(ImFontAtlas& atlas, Fonts::Face face, const ImWchar* ranges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.1F;
    const auto add = [&](std::string_view file) {
        return atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                          static_cast<int>(file.size()),
                                          static_cast<float>(face.pixels), &config, ranges);
    };
    if (face.family != Fonts::Family::code) {
        add(embedded_fonts()[static_cast<int>(face.family)].bytes);
        config.MergeMode = true;
    }
    return add(embedded_file(embedded_lessons(), "DejaVuSansMono.ttf"));
}

} // namespace

Fonts::Fonts(const std::string& letters) {
    ImFontGlyphRangesBuilder builder;
    builder.AddRanges(std::array<ImWchar, 3>{' ', '~', 0}.data());
    builder.AddText(letters.c_str());
    builder.BuildRanges(&ranges_);
}

void Fonts::forget_if_many() {
    if (baked_.size() > 48) {
        baked_.clear();
    }
}

ImVec2 Fonts::measure(Face face, std::string_view words) {
    return font(face)->CalcTextSizeA(static_cast<float>(face.pixels), FLT_MAX, 0, words.data(),
                                     words.data() + words.size());
}

void Fonts::draw(Face face, ImVec2 corner, ImU32 color, std::string_view words) {
    push(face);
    ImGui::GetWindowDrawList()->AddText(font(face), static_cast<float>(face.pixels), corner, color,
                                        words.data(), words.data() + words.size());
    ImGui::PopFont();
}

void Fonts::push(Face face) {
    ImGui::PushFont(font(face));
}

ImFont* Fonts::font(Face face) {
    auto& [atlas, texture] = baked_[face];
    if (!atlas) {
        atlas = std::make_unique<ImFontAtlas>();
        add_face(*atlas, face, ranges_.Data);
        unsigned char* pixels = nullptr;
        Size size;
        atlas->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
        glBindTexture(GL_TEXTURE_2D, texture.get());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, pixels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        atlas->SetTexID(ui::texture_id(texture));
        atlas->ClearTexData();
        atlas->ClearInputData();
    }
    return atlas->Fonts[0];
}

} // namespace lessons
} // namespace strata
