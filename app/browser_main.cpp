// A page's link stands in for the command line.

#include <new>

#include "base/text.hpp"
#include "platform/browser/page.hpp"
#include "recipe/presets.hpp"
#include "state/document/settings.hpp"
#include "ui/shell/explorer.hpp"

namespace {

using namespace strata;

struct OutOfMemory : std::bad_alloc {
    [[nodiscard]] const char* what() const noexcept override {
        return "That needs more memory than a browser gives. Strata on a desktop can do it.";
    }
};

Options options_from(const std::string& link) {
    try {
        return ui::checked_link(link).options;
    } catch (const std::exception& error) {
        return {.recipe = preset(opening_preset), .left_out = error.what()};
    }
}

} // namespace

int main() {
    std::set_new_handler([] { throw OutOfMemory(); });
    const emscripten::val storage = platform::script()["storage"];
    try {
        storage.call<void>("fill", to_text(configuration_folder()));
        ui::explore(options_from(storage["link"].as<std::string>()));
    } catch (const std::exception& error) {
        platform::script().call<void>("stop", std::string(error.what()));
    }
}
