#include "platform/windows/console.hpp"

#include <cstdio>
#include <filesystem>
#include <string>

#include <windows.h>

namespace strata::platform {
namespace {

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

int with_box_for_errors(const std::function<int()>& program) {
    std::error_code ignored;
    const auto log = std::filesystem::temp_directory_path(ignored) /
                     ("strata-" + std::to_string(GetCurrentProcessId()) + ".log");
    // D has Windows delete it however the program ends.
    const bool logs = _wfreopen(log.c_str(), L"w+bD", stderr) != nullptr;
    const int status = program();
    if (status != 0 && logs) {
        std::string text(2000, '\0');
        std::rewind(stderr);
        text.resize(std::fread(text.data(), 1, text.size(), stderr));
        std::wstring wide(text.size(), L'\0');
        MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                            static_cast<int>(wide.size()));
        MessageBoxW(nullptr, wide.c_str(), L"Strata", MB_ICONERROR);
    }
    return status;
}

} // namespace

int with_console(const std::function<int()>& program, bool clicked) {
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!has_output) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors) {
            std::freopen("CONOUT$", "w", stderr);
            std::setvbuf(stderr, nullptr, _IONBF, 0);
        }
    } else if (!has_errors && clicked) {
        return with_box_for_errors(program);
    }
    // Messages are UTF-8. So are the arguments, through assets/windows/strata.manifest.
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = program();
    SetConsoleOutputCP(code_page); // The console outlives the program.
    return status;
}

} // namespace strata::platform
