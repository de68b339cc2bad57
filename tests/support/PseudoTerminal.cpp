#include "tests/support/PseudoTerminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace {

// Only a test that is failing waits this long.
constexpr int terminalPatienceSeconds = 30;
constexpr std::size_t mostUnreadBytes = 100000;

// In the child: makes the device its terminal, and turns into the command.
[[noreturn]] void runOnDevice(int device, const std::string& command) {
    setsid();
    ioctl(device, TIOCSCTTY, 0);
    for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(device, stream);
    }
    // Tests that were started in the background inherit some of these as ignored.
    for (int signal : {SIGINT, SIGHUP, SIGTSTP}) {
        std::signal(signal, SIG_DFL);
    }
    alarm(4 * terminalPatienceSeconds);  // A command that never ends cannot hang the tests.
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
}

}  // namespace

PseudoTerminal::PseudoTerminal(const std::string& command, std::string_view typedAhead)
    : terminal(posix_openpt(O_RDWR | O_NOCTTY)) {
    bool ready = terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0;
    const char* name = ready ? ptsname(terminal) : nullptr;
    int device = name == nullptr ? -1 : open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (device < 0) {
        throw std::runtime_error("cannot open a pseudo-terminal; is /dev/pts mounted?");
    }
    fcntl(terminal, F_SETFD, FD_CLOEXEC);
    resize(80, 24);
    if (!typedAhead.empty()) {
        send(typedAhead);
        pollfd arrival = {device, POLLIN, 0};
        poll(&arrival, 1, terminalPatienceSeconds * 1000);
    }
    child = fork();
    if (child == 0) {
        runOnDevice(device, command);
    }
    close(device);
    if (child < 0) {
        throw std::runtime_error("cannot start " + command);
    }
}

PseudoTerminal::~PseudoTerminal() {
    close(terminal);
    if (child > 0) {
        kill(child, SIGKILL);
        waitForStatus();
    }
}

void PseudoTerminal::send(std::string_view keys) const {
    while (!keys.empty()) {
        ssize_t written = write(terminal, keys.data(), keys.size());
        if (written <= 0) {
            throw std::runtime_error("cannot type: the command has closed its terminal");
        }
        keys.remove_prefix(written);
    }
}

void PseudoTerminal::resize(unsigned short columns, unsigned short rows) const {
    winsize window = {rows, columns, 0, 0};
    ioctl(terminal, TIOCSWINSZ, &window);
}

std::string PseudoTerminal::waitFor(std::string_view text) {
    while (unread.find(text) == std::string::npos) {
        if (!readMore()) {
            throw std::runtime_error("the command ended before \"" + std::string(text) +
                                     "\" came, after:\n" + unread);
        }
    }
    std::string output = unread.substr(0, unread.find(text) + text.size());
    unread.erase(0, output.size());
    return output;
}

std::string PseudoTerminal::waitForExit(int expectedStatus) {
    while (readMore()) {
    }
    int status = waitForStatus();
    if (status != expectedStatus) {
        throw std::runtime_error("exit status " + std::to_string(status) + " after:\n" + unread);
    }
    return std::exchange(unread, "");
}

int PseudoTerminal::hangUp() {
    close(std::exchange(terminal, -1));
    return waitForStatus();
}

bool PseudoTerminal::isInUsualMode() const {
    termios mode = {};
    tcgetattr(terminal, &mode);
    return (mode.c_lflag & ECHO) != 0 && (mode.c_lflag & ICANON) != 0;
}

// Returns false once the command has closed the terminal.
bool PseudoTerminal::readMore() {
    pollfd output = {terminal, POLLIN, 0};
    if (poll(&output, 1, terminalPatienceSeconds * 1000) == 0) {
        throw std::runtime_error("the command fell silent after:\n" + unread);
    }
    char buffer[4096];
    ssize_t count = read(terminal, buffer, sizeof buffer);
    if (count > 0) {
        unread.append(buffer, count);
    }
    if (unread.size() > mostUnreadBytes) {
        throw std::runtime_error("the command writes without end:\n" + unread.substr(0, 1000));
    }
    return count > 0;
}

int PseudoTerminal::waitForStatus() {
    int status = 0;
    waitpid(std::exchange(child, -1), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
