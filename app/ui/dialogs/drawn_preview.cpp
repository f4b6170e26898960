#include "ui/dialogs/drawn_preview.hpp"

#include "outputs/print/print_table.hpp"
#include "state/tasks/notices.hpp"
#include "ui/dialogs/export_preview.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/texture_id.hpp"
#include "ui/kit/wake.hpp"

namespace strata::ui {
namespace {

Picture draw_export(const ExportForm& form, const Recipe& recipe, const Plan& plan, int longest,
                    Color backdrop, const Job& job) {
    const ExportRequest request = form.request(recipe, "preview");
    return request.planet && !request.output.takes(Group::page)
               ? request.planet->preview(previewed_map(form), plan, request.layout().whole, longest,
                                         backdrop, job)
               : sheet_preview(request, plan, longest, job);
}

} // namespace

void DrawnPreview::take_result() {
    const std::shared_future<Picture> outcome = work_->outcome();
    work_.reset();
    // The dialog itself says why a sheet is refused.
    if (!Notices().attempt([&] { outcome.get(); })) {
        return;
    }
    const Picture& picture = outcome.get();
    texture_ = std::make_shared<gl::Texture>();
    pixels_ = {static_cast<float>(picture.width()), static_cast<float>(picture.height())};
    glBindTexture(GL_TEXTURE_2D, texture_->get());
    gl::upload_opaque(picture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void DrawnPreview::show(MapPanes& maps, const Recipe& recipe, const ExportForm& form, ImVec2 size) {
    if (work_ && work_->ready()) {
        take_result();
    }
    // An image of one sample brings the generator's plan.
    const auto sampled = maps.request({.pane = "sheet preview"});
    if (sampled && sampled->plan->frame.wrap == recipe.world.wrap && !work_ &&
        (drawn_ != form || plan_ != sampled->plan)) {
        drawn_ = form;
        plan_ = sampled->plan;
        // Twice as fine as it is shown, since a page's lines are far thinner than a pixel.
        const auto longest = static_cast<int>(2 * std::max(size.x, size.y));
        const auto part = [](int shift) {
            return static_cast<std::uint8_t>(colors().backdrop >> shift);
        };
        const Color backdrop{part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT),
                             part(IM_COL32_B_SHIFT)};
        work_.emplace(
            [this, longest, plan = plan_, recipe, form, backdrop] {
                return draw_export(form, recipe, *plan, longest, backdrop, {.cancel = &cancel_});
            },
            wake_window);
    }

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, colors().backdrop);
    if (texture_ && pixels_.x > 0) {
        const ImVec2 shown = ImFloor(pixels_ * std::min(size.x / pixels_.x, size.y / pixels_.y));
        const ImVec2 start = corner + ImFloor((size - shown) / 2);
        list.AddImage(texture_id(*texture_), start, start + shown);
        list.AddRect(start, start + shown, colors().line);
        // The dialog may close before this frame is rendered.
        maps.gl_areas().add({start, start + shown}, [kept = texture_] {});
    } else {
        draw_waiting({corner, corner + size});
    }
    ImGui::Dummy(size);
}

} // namespace strata::ui
