// Zenity shows the desktop's own dialog. No shell is involved, so no name can become a command.

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "platform/screen.hpp"

extern char** environ;

namespace strata::platform {
namespace {

/// The process of the open dialog, or 0.
std::atomic<pid_t> dialog_process = 0;
/// Once it has failed, Strata's own browser takes over.
std::atomic<bool> zenity_works = true;

void close_dialog() {
    if (const pid_t process = dialog_process.exchange(0); process != 0) {
        kill(process, SIGTERM);
    }
}

std::vector<std::string> zenity_command(const FileChoice& choice) {
    std::error_code ignored;
    const Path start = std::filesystem::current_path(ignored) / choice.start;
    const bool folder = choice.extensions.empty();
    std::vector<std::string> words = {"zenity", "--file-selection", "--title=" + choice.title,
                                      "--filename=" +
                                          to_text(folder ? start.parent_path() / "" : start)};
    if (folder) {
        words.emplace_back("--directory");
        return words;
    }
    std::string& filter = words.emplace_back("--file-filter=");
    for (const std::string& extension : choice.extensions) {
        const auto upper = [](char32_t it) -> char32_t {
            return it >= 'a' && it <= 'z' ? it - 'a' + 'A' : it;
        };
        filter += "*" + extension + " *" + with_letters(extension, upper) + " ";
    }
    filter.pop_back();
    if (choice.saves) {
        words.insert(words.end(), {"--save", "--confirm-overwrite"});
    } else if (choice.several) {
        // No path holds two slashes in a row.
        words.insert(words.end(), {"--multiple", "--separator=\n//"});
    }
    return words;
}

/// Returns its process, or 0.
pid_t spawn(std::vector<std::string> words, int output) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t process = 0;
    const int problem =
        posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return problem == 0 ? process : 0;
}

std::vector<Path> await_answer(pid_t process, int input) {
    std::string text;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0; (count = read(input, piece.data(), piece.size())) > 0;) {
        text.append(piece.data(), count);
    }
    close(input);
    pid_t own = process;
    const bool wanted = dialog_process.compare_exchange_strong(own, 0);
    int status = 0;
    waitpid(process, &status, 0);
    // Cancel gives 1.
    if (wanted && (!WIFEXITED(status) || WEXITSTATUS(status) > 1)) {
        zenity_works = false;
    }
    std::vector<Path> files;
    if (status == 0 && text.starts_with('/') && text.ends_with('\n')) {
        text += "//";
        for (std::size_t at = 0, end = 0; at < text.size(); at = end + 3) {
            end = std::min(text.find("\n//", at), text.size());
            files.push_back(to_path(text.substr(at, end - at)));
        }
    }
    return files;
}

} // namespace

std::future<std::vector<Path>> choose_files(const FileChoice& choice) {
    [[maybe_unused]] static const int registered = std::atexit(close_dialog);
    close_dialog();
    const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
    std::array<int, 2> ends{};
    if (desktop == nullptr || *desktop == '\0' || !zenity_works || pipe(ends.data()) != 0) {
        return {};
    }
    const pid_t process = spawn(zenity_command(choice), ends[1]);
    close(ends[1]);
    if (process == 0) {
        close(ends[0]);
        return {};
    }
    dialog_process = process;
    std::promise<std::vector<Path>> answer;
    std::future<std::vector<Path>> future = answer.get_future();
    std::thread([=, answer = std::move(answer)]() mutable {
        answer.set_value(await_answer(process, ends[0]));
        wake();
    }).detach();
    return future;
}

} // namespace strata::platform
