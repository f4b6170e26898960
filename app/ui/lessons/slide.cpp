#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

constexpr float working_line = 1.6F;
constexpr float working_size = 1.15F;

void upload(const gl::Texture& texture, const Picture& picture, Slide::Look look) {
    glBindTexture(GL_TEXTURE_2D, texture.get());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, picture.width(), picture.height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture.samples().data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    look == Slide::Look::blocky ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void show_texture(const gl::Texture& texture, ImRect box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(texture_id(texture), box.Min, box.Max, {0, 0},
                  box.GetSize() / std::max(box.GetWidth(), box.GetHeight()));
    list.AddRect(box.Min, box.Max, colors().line);
}

} // namespace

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

void Slide::picture(ImRect box, const std::string& name, double key,
                    const std::function<Picture()>& make, Look look) {
    StepCache::Image& image = cache_.images[name];
    if (std::exchange(image.key, key) != key) {
        upload(image.texture, make(), look);
    }
    show_texture(image.texture, box);
}

const Plan* Slide::map(ImRect box, const std::string& name, const Recipe& recipe,
                       std::string_view product) {
    const int whole = recipe.world.size.width;
    const float pixels = box.GetWidth() * ImGui::GetIO().DisplayFramebufferScale.x;
    const int side = std::clamp(static_cast<int>(pixels), 16, whole);
    const auto image =
        maps_.request({.pane = "lesson " + name,
                       .map = Map(product),
                       .region = {0, 0, side, side, static_cast<double>(side) / whole},
                       .variant = recipe});
    if (!image) {
        fill(box, colors().panel);
        write(box.GetCenter(), "Working…", {.color = colors().faint, .anchor = {0.5F, 0.5F}});
        return nullptr;
    }
    StepCache::Image& shown = cache_.images[name];
    if (std::exchange(shown.image, image) != image) {
        upload(shown.texture, image->picture, Look::smooth);
    }
    show_texture(shown.texture, box);
    if (image->spec.variant != image->plan->recipe) {
        tag(box.Max - u(0.3F, 0.3F), "draft", {1, 1});
    }
    return image->plan.get();
}

void Slide::heading(ImRect& area, std::string_view words, ImU32 color) const {
    const ImRect row = cut_top(area, u(working_line));
    write(within(row, 0, 0.5), words,
          {.color = color,
           .anchor = {0, 0.5F},
           .size = working_size,
           .bold = true,
           .fit = row.GetWidth()});
}

void Slide::sum(ImRect& area, const Sum& sum, ImU32 color, float indent) const {
    ImRect row = cut_top(area, u(working_line));
    row.Max.x = std::min(row.Max.x, row.Min.x + u(22.5F + indent));
    const TextStyle strong{.color = color, .anchor = {0, 0.5F}, .size = working_size, .bold = true};
    write(within(cut_left(row, u(indent)), 0, 0.5), sum.name, strong);
    write(within(cut_right(row, u(4.9F)), 0, 0.5), "= " + decimals(sum.result), strong);
    write(within(row, 0, 0.5), "= " + sum.expression,
          {.anchor = {0, 0.5F}, .size = working_size, .fit = row.GetWidth() - u(0.3F)});
}

ImRect Slide::lines(ImRect area, float number) const {
    cut_top(area, std::max(area.GetHeight() - u(working_line * number), 0.0F) / 2);
    return area;
}

} // namespace strata::lessons
