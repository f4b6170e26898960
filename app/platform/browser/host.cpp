#include "platform/host.hpp"

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "platform/browser/page.hpp"
#include "platform/screen.hpp"

namespace strata::platform {
namespace {

std::optional<std::promise<std::vector<Path>>> awaited_choice;

void take_chosen(const emscripten::val& files) {
    std::vector<Path> paths;
    for (const emscripten::val& file : files) {
        paths.push_back(to_path(file.as<std::string>()));
    }
    if (auto awaited = std::exchange(awaited_choice, std::nullopt)) {
        awaited->set_value(std::move(paths));
        wake();
    }
}

EMSCRIPTEN_BINDINGS(host) {
    emscripten::function("takeChosen", take_chosen);
}

} // namespace

const Page* page() {
    static const Page only{.address = script()["address"].as<std::string>(),
                           .outbox = to_path(script()["files"]["outbox"].as<std::string>()),
                           .job_bytes = script()["jobBytes"].as<double>(),
                           .reloaded = script()["storage"]["reloaded"].isTrue()};
    return &only;
}

std::string hand_over(const std::vector<Path>& files) {
    emscripten::val names = emscripten::val::array();
    for (const Path& file : files) {
        names.call<void>("push", to_text(file));
    }
    return script()["files"].call<std::string>("download", names) + " to your downloads";
}

void keep_for_reload(const std::string& link) {
    script()["storage"].call<void>("keepLink", link);
}

std::future<std::vector<Path>> choose_files(const FileChoice& choice) {
    std::string accepted;
    for (const std::string& extension : choice.extensions) {
        accepted += (accepted.empty() ? "" : ",") + extension;
    }
    script()["files"].call<void>("choose", accepted, choice.several);
    return awaited_choice.emplace().get_future();
}

} // namespace strata::platform
