#include "platform/windows/console.hpp"

#include <cstdio>

#include <windows.h>

namespace strata::platform {
namespace {

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

Console::Console() : seen_(leads_somewhere(STD_ERROR_HANDLE)) {
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!has_output) {
            std::freopen("CONOUT$", "w", stdout);
        }
        seen_ = seen_ || std::freopen("CONOUT$", "w", stderr) != nullptr;
    }
    code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

// The console outlives the program.
Console::~Console() {
    std::fflush(stderr);
    SetConsoleOutputCP(code_page_);
}

// Narrow text is UTF-8 here, as in the arguments, through assets/windows/strata.manifest.
void Console::show_if_unseen(const std::string& failure) const {
    if (!seen_) {
        MessageBoxA(nullptr, failure.c_str(), "Strata", MB_ICONERROR);
    }
}

} // namespace strata::platform
