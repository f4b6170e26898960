#pragma once

// What lies around the screen: files, memory, and a page's address.
//
// A page has a file system of its own, in memory. Chosen and dropped files are copied into it, and
// the browser stores what the configuration folder holds.

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

namespace strata::platform {

using Path = std::filesystem::path;

/// What only a browser has.
struct Page {
    /// Up to the #.
    std::string address;
    /// Where to write what will be handed over.
    Path outbox;
    /// The most that one bake or export may take.
    double job_bytes = 0;
    /// Whether it was reloaded, so that unsaved work which was left over is its own.
    bool reloaded = false;
};

/// Null on a desktop.
const Page* page();

/// Gives the user the files that were just written. A browser downloads them, several as one zip.
/// Returns what to call the result.
std::string hand_over(const std::vector<Path>& files);

/// What a reload will open, as it follows the # of a link.
void keep_for_reload(const std::string& link);

struct FileChoice {
    std::string title;
    /// In lower case, with their dots. With none, a folder is to be named.
    std::vector<std::string> extensions;
    /// The folder to start in, and for saving the name to offer.
    Path start;
    bool saves = false;
    bool several = false;
};

/// Opens the system's own dialog, and calls `wake` once the answer is there. No files mean that the
/// user cancelled. The future is not valid where there is no such dialog.
std::future<std::vector<Path>> choose_files(const FileChoice& choice);

} // namespace strata::platform
