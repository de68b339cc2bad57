// Runs a shell command on a terminal of its own, so that a test can type at it and read what it
// draws. Nothing here sleeps: each wait ends when its text comes, and throws if it never does.

#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

class PseudoTerminal {
public:
    // The window is 80 by 24. What is typed ahead is waiting when the command starts.
    explicit PseudoTerminal(const std::string& command, std::string_view typedAhead = "");

    // Kills the command if it is still running.
    ~PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    void send(std::string_view keys) const;
    void resize(unsigned short columns, unsigned short rows) const;

    // Returns the output from the end of the last wait to the end of the text.
    std::string waitFor(std::string_view text);

    // Returns the rest of the output. Throws unless the command ends with this status, which is
    // 128 + N after signal N, as in a shell.
    std::string waitForExit(int expectedStatus = 0);

    // Closes the window, and returns the status that the command then ends with.
    int hangUp();

    // True if typing is echoed and arrives a line at a time, as a shell expects.
    bool isInUsualMode() const;

private:
    bool readMore();
    int waitForStatus();

    int terminal = -1;
    pid_t child = -1;
    std::string unread;
};
