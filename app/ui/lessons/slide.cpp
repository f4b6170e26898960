#include "ui/lessons/slide.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/kit/text.hpp"

namespace strata::lessons {
namespace {

void upload(const gl::Texture& texture, const Picture& picture, Slide::Look look) {
    glBindTexture(GL_TEXTURE_2D, texture.get());
    gl::upload_opaque(picture);
    gl::smooth_and_clamp_texture();
    if (look == Slide::Look::blocky) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
}

void show_texture(const gl::Texture& texture, ImRect box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(ui::texture_id(texture), box.Min, box.Max, {0, 0},
                  box.GetSize() / std::max(box.GetWidth(), box.GetHeight()));
    list.AddRect(box.Min, box.Max, colors().line);
}

} // namespace

std::string Slide::label(std::string_view key, const std::vector<std::string>& values) const {
    return navigator_.place().words.say(fmt::format("labels.{}", key), values);
}

std::string Slide::name(std::string_view key) const {
    return navigator_.place().words.say("names." + lowercase(key));
}

void Slide::drag(ImRect box, const std::function<SliderValue(ImVec2)>& setting) {
    ImGui::PushID(++drags_);
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::InvisibleButton("drag", ImMax(box.GetSize(), {1, 1}));
    ImGui::PopID();
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        navigator_.drag_to(setting(ImGui::GetMousePos()));
        point_ = navigator_.slider();
    }
}

bool Slide::clicked(ImRect box, std::string_view id, std::string_view help) const {
    ImGui::SetCursorScreenPos(box.Min);
    const bool pressed =
        ImGui::InvisibleButton(std::string(id).c_str(), ImMax(box.GetSize(), {1, 1}));
    // On a projector, a resting pointer must not cover the answer.
    ui::tooltip(heavy() ? "" : help);
    return pressed;
}

bool Slide::button(ImRect& row, std::string_view words, std::string_view help, bool on) const {
    const TextStyle type{.color = on ? colors().on_accent : colors().text,
                         .anchor = {0.5F, 0.5F},
                         .size = button_size};
    const ImRect box = cut_right(row, measure(words, type).x + u(0.9F));
    cut_right(row, u(0.22F));
    const bool pressed = clicked(box, words, help);
    const ImU32 idle = ImGui::IsItemHovered() ? colors().hovered : colors().control;
    fill(box, on ? colors().accent : idle, 0.25F);
    write(box.GetCenter(), words, type);
    return pressed;
}

void Slide::picture(ImRect box, const std::string& id, double key,
                    const std::function<Picture()>& make, Look look) {
    StepCache::Image& shown = cache_.images[id];
    if (std::exchange(shown.key, key) != key) {
        upload(shown.texture, make(), look);
    }
    show_texture(shown.texture, box);
}

const PaneImage* Slide::map(ImRect box, const std::string& id, const Recipe& recipe,
                            std::string_view product, bool with_heights) {
    const int whole = recipe.world.size.width;
    const float pixels = box.GetWidth() * ImGui::GetIO().DisplayFramebufferScale.x;
    const int side = std::clamp(static_cast<int>(pixels), 16, whole);
    const auto image =
        maps_.request({.pane = fmt::format("{} {}", navigator_.lesson().view, id),
                       .map = Map(product),
                       .region = {0, 0, side, side, static_cast<double>(side) / whole},
                       .with_heights = with_heights,
                       .variant = recipe});
    if (!image) {
        fill(box, colors().panel);
        write(box.GetCenter(), label("waiting"), {.color = colors().faint, .anchor = {0.5F, 0.5F}});
        return nullptr;
    }
    StepCache::Image& shown = cache_.images[id];
    if (std::exchange(shown.image, image) != image) {
        upload(shown.texture, image->picture, Look::smooth);
    }
    show_texture(shown.texture, box);
    if (image->spec.variant != image->plan->recipe) {
        tag(box.Max - u(0.3F, 0.3F), label("draft"), {1, 1});
    }
    return image.get();
}

} // namespace strata::lessons
