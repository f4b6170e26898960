#include "ui/lessons/fonts.hpp"

#include "base/embedded.hpp"
#include "ui/kit/theme.hpp"

namespace strata {

EmbeddedFiles embedded_fonts();

namespace lessons {

// ImTextureID is a pointer in older versions of ImGui, and an integer in newer ones.
ImTextureID texture_id(const gl::Texture& texture) {
    return (ImTextureID) static_cast<std::uintptr_t>(texture.get()); // NOLINT(*-int-to-ptr)
}

void Fonts::forget_if_many() {
    if (baked_.size() > 32) {
        baked_.clear();
    }
}

ImVec2 Fonts::measure(Face face, std::string_view words, float wrap) {
    return font(face)->CalcTextSizeA(static_cast<float>(face.pixels), FLT_MAX, wrap, words.data(),
                                     words.data() + words.size());
}

void Fonts::draw(Face face, ImVec2 corner, ImU32 color, std::string_view words, float wrap) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImFont* own = font(face);
#if IMGUI_VERSION_NUM < 19200
    list.PushTextureID(own->ContainerAtlas->TexID);
#endif
    list.AddText(own, static_cast<float>(face.pixels), corner, color, words.data(),
                 words.data() + words.size(), wrap);
#if IMGUI_VERSION_NUM < 19200
    list.PopTextureID();
#endif
}

ImFont* Fonts::font(Face face) {
#if IMGUI_VERSION_NUM >= 19200
    return face.bold ? ui::theme().bold : ImGui::GetFont();
#else
    auto& [atlas, texture] = baked_[{face.pixels, face.bold}];
    if (!atlas) {
        // ASCII, and ° · × ½ α π – … → − √
        static constexpr std::array<ImWchar, 25> glyphs = {
            0x20,   0x7e,   0xb0,   0xb0,   0xb7,   0xb7,   0xd7,   0xd7,   0xbd,
            0xbd,   0x3b1,  0x3b1,  0x3c0,  0x3c0,  0x2013, 0x2013, 0x2026, 0x2026,
            0x2192, 0x2192, 0x2212, 0x2212, 0x221a, 0x221a, 0};
        const std::string_view file = embedded_fonts()[face.bold ? 1 : 0].bytes;
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.1F;
        atlas = std::make_unique<ImFontAtlas>();
        atlas->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                    static_cast<float>(face.pixels), &config, glyphs.data());
        unsigned char* pixels = nullptr;
        Size size;
        atlas->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
        glBindTexture(GL_TEXTURE_2D, texture.get());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, pixels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        atlas->SetTexID(texture_id(texture));
        atlas->ClearTexData();
        atlas->ClearInputData();
    }
    return atlas->Fonts[0];
#endif
}

} // namespace lessons
} // namespace strata
