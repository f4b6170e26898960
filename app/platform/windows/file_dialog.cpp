#include <thread>

#include <shobjidl.h>
#include <wrl/client.h>

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "platform/screen.hpp"

namespace strata::platform {
namespace {

using Microsoft::WRL::ComPtr;

void prepare(IFileDialog& dialog, const FileChoice& choice) {
    const bool folder = choice.extensions.empty();
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    const auto given = [](bool wanted, DWORD option) { return wanted ? option : 0; };
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                      given(folder, FOS_PICKFOLDERS) | given(choice.several, FOS_ALLOWMULTISELECT) |
                      given(choice.saves && !folder, FOS_OVERWRITEPROMPT));
    dialog.SetTitle(to_path(choice.title).c_str());
    // Without a folder of ours, Windows offers the documents.
    if (ComPtr<IShellItem> start; SUCCEEDED(SHCreateItemFromParsingName(
            choice.start.parent_path().make_preferred().c_str(), nullptr, IID_PPV_ARGS(&start)))) {
        dialog.SetFolder(start.Get());
    }
    if (folder) {
        return;
    }
    std::wstring patterns;
    for (const std::string& extension : choice.extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + to_path(extension).native();
    }
    const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
    dialog.SetFileTypes(1, &filter);
    dialog.SetDefaultExtension(to_path(choice.extensions.front().substr(1)).c_str());
    dialog.SetFileName(choice.start.filename().c_str());
}

std::vector<Path> ask_windows(const FileChoice& choice, HWND owner) {
    const bool names_file = choice.saves && !choice.extensions.empty();
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(names_file ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)))) {
        return {};
    }
    prepare(*dialog.Get(), choice);
    if (FAILED(dialog->Show(owner))) {
        return {};
    }
    std::vector<Path> files;
    const auto take = [&](const ComPtr<IShellItem>& item) {
        if (PWSTR name = nullptr; SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
            files.emplace_back(name);
            CoTaskMemFree(name);
        }
    };
    ComPtr<IFileOpenDialog> opener;
    ComPtr<IShellItemArray> items;
    ComPtr<IShellItem> item;
    if (choice.several && SUCCEEDED(dialog.As(&opener)) && SUCCEEDED(opener->GetResults(&items))) {
        for (DWORD index = 0; SUCCEEDED(items->GetItemAt(index, &item)); ++index) {
            take(item);
        }
    } else if (SUCCEEDED(dialog->GetResult(&item))) {
        take(item);
    }
    return files;
}

} // namespace

// On a thread of its own, so that the explorer goes on drawing behind it.
std::future<std::vector<Path>> choose_files(const FileChoice& choice) {
    std::promise<std::vector<Path>> answer;
    std::future<std::vector<Path>> future = answer.get_future();
    std::thread([choice, answer = std::move(answer),
                 owner = glfwGetWin32Window(glfwGetCurrentContext())]() mutable {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
        answer.set_value(ask_windows(choice, owner));
        wake();
        CoUninitialize();
    }).detach();
    return future;
}

} // namespace strata::platform
