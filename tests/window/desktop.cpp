#include "window/desktop.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata::test {
namespace {

namespace fs = std::filesystem;

void pause_briefly() {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
}

/// Changes whenever any thread of the process has run. Empty while one is not asleep.
std::string sleep_mark(pid_t id) {
    std::string mark;
    std::error_code ignored;
    for (const auto& thread : fs::directory_iterator(fmt::format("/proc/{}/task", id), ignored)) {
        const std::string status = read_file(thread.path() / "status");
        const std::size_t switches = status.find("voluntary_ctxt_switches");
        if (status.find("State:\tS") == std::string::npos || switches == std::string::npos) {
            return {};
        }
        mark += status.substr(switches);
    }
    return mark;
}

} // namespace

Process::Process(const Words& command, const Words& variables, const fs::path& folder,
                 const fs::path& output)
    : id_(fork()) {
    if (id_ != 0) {
        return;
    }
    Words words = {"env"};
    words.insert(words.end(), variables.begin(), variables.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    fs::current_path(folder);
    dup2(creat(output.c_str(), 0600), STDOUT_FILENO);
    execvp("env", arguments.data());
    _exit(127);
}

Process::~Process() {
    if (running()) {
        signal(SIGTERM);
        wait();
    }
}

void Process::signal(int number) const {
    kill(id_, number);
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

int Process::wait() {
    wait_until([&] { return !running(); });
    return *status_;
}

void Process::wait_until_idle(const Process& server) {
    std::string last;
    for (int quiet = 0; quiet < 4 && running();) {
        pause_briefly();
        const std::string mark = sleep_mark(server.id_).empty() ? "" : sleep_mark(id_);
        quiet = !mark.empty() && mark == last ? quiet + 1 : 0;
        last = mark;
    }
}

Desktop::Desktop()
    : display_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                "-noreset"},
               {}, private_.path(), private_ / "display") {
    std::string number;
    while (!(number = read_file(private_ / "display")).ends_with('\n')) {
        if (!display_.running()) {
            fail("Xvfb did not start");
        }
        pause_briefly();
    }
    number.pop_back();
    fs::create_directory(private_ / "strata");
    variables_ = {"DISPLAY=:" + number, "XDG_CONFIG_HOME=" + private_.path().string(),
                  "LC_ALL=C.UTF-8", "XDG_CURRENT_DESKTOP="};
    // GLFW 3.4 would look for Wayland first.
    variables_.insert(variables_.end(),
                      {"XDG_SESSION_TYPE=x11", "XDG_RUNTIME_DIR=" + private_.path().string()});
    // Mesa leaks a few kilobytes, and is unloaded before a suppression could name it.
    variables_.emplace_back("ASAN_OPTIONS=detect_leaks=0");
}

int Desktop::run(const Words& command) {
    return Process(command, variables_, files.path(), private_ / "output").wait();
}

void Desktop::open(Words arguments) {
    arguments.insert(arguments.begin(), {STRATA_PROGRAM, "--window", "1280x720"});
    explorer_.emplace(arguments, variables_, files.path(), private_ / "explorer");
    // The title gets its dash with the first frame.
    while (run({"xdotool", "search", "--onlyvisible", "--name", ". Strata", "windowfocus"}) != 0) {
        if (!explorer().running()) {
            fail("the explorer did not open");
        }
        pause_briefly();
    }
    explorer().wait_until_idle(display_);
}

std::string Desktop::printed() const {
    return read_file(private_ / (explorer_ ? "explorer" : "output"));
}

void Desktop::xdotool(Words words) {
    words.insert(words.begin(), "xdotool");
    if (run(words) != 0) {
        fail("xdotool {} failed", words[1]);
    }
    explorer().wait_until_idle(display_);
}

void Desktop::all_at_once(Words words) {
    words.insert(words.begin(), "xdotool");
    explorer().signal(SIGSTOP);
    const int status = run(words);
    explorer().signal(SIGCONT);
    if (status != 0) {
        fail("xdotool {} failed", words[1]);
    }
    explorer().wait_until_idle(display_);
}

void Desktop::click(int x, int y) {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
}

void Desktop::drag(int from_x, int from_y, int to_x, int to_y) {
    xdotool({"mousemove", std::to_string(from_x), std::to_string(from_y), "mousedown", "1"});
    xdotool(
        {"mousemove", std::to_string((from_x + to_x) / 2), std::to_string((from_y + to_y) / 2)});
    xdotool({"mousemove", std::to_string(to_x), std::to_string(to_y)});
    xdotool({"mouseup", "1"});
}

std::optional<Recipe> Desktop::unsaved_recipe() const {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(private_ / "strata", ignored)) {
        if (entry.path().filename().string().starts_with("unsaved-")) {
            return parse_unfinished_recipe(read_file(entry.path()), "the backup");
        }
    }
    return std::nullopt;
}

std::vector<int> top_of_view(Desktop& desktop) {
    desktop.xdotool({"mousemove", "800", "16", "key", "F12"});
    desktop.type("seen");
    desktop.key("Return");
    std::vector<int> samples = read_image(desktop.files / "seen.png").samples;
    std::filesystem::remove(desktop.files / "seen.png");
    samples.resize(samples.size() / 2);
    return samples;
}

} // namespace strata::test
