#pragma once

#include <optional>

#include <sys/types.h>

#include "support/support.hpp"

namespace strata::test {

using Words = std::vector<std::string>;

/// A child process, killed if it outlives this.
class Process {
public:
    /// `variables` are "NAME=value"; standard output goes to `output`.
    Process(const Words& command, const Words& variables, const std::filesystem::path& folder,
            const std::filesystem::path& output);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    [[nodiscard]] bool running();
    /// The exit status, or 128 plus the signal that ended it.
    int wait();
    /// Returns once all its threads sleep and stay asleep, with none waiting for `server`.
    void wait_until_idle(const Process& server);

private:
    pid_t id_;
    std::optional<int> status_;
};

/// A private X display, a scratch folder and a configuration folder, with the real explorer in a
/// 1280 × 720 window at the top left. Every gesture returns once the explorer has gone idle again.
class Desktop {
public:
    Desktop();

    /// Runs a program to its end, and returns its status.
    int run(const Words& command);
    /// By the explorer once it has quit, or else by the last program. Dear ImGui prints there what
    /// it puts in an error box.
    [[nodiscard]] std::string printed() const;
    void open(Words arguments = {});
    /// For the programs that start after it: "NAME=value".
    void set_variable(const std::string& pair) { variables_.push_back(pair); }
    Process& explorer() { return explorer_.value(); }

    void xdotool(Words words);
    /// As on a busy machine: all of it has happened before the explorer draws its next frame.
    void all_at_once(Words words);
    void click(int x, int y);
    void drag(int from_x, int from_y, int to_x, int to_y);
    void key(const std::string& name) { xdotool({"key", name}); }
    void type(const std::string& text) { xdotool({"type", "--delay", "60", text}); }

    /// The recipe that the explorer would offer back after a crash, if it has unsaved work.
    [[nodiscard]] std::optional<Recipe> unsaved_recipe() const;

    Scratch files;

private:
    Scratch private_;
    Process display_;
    Words variables_;
    std::optional<Process> explorer_;
};

/// The upper half of the view, which no notice covers, with the pointer out of the way.
std::vector<int> top_of_view(Desktop& desktop);

} // namespace strata::test
