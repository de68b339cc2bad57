"""Runs a program in an emulated terminal, so that a test sees what its user would see."""

import os
import signal
import termios
import time

import pexpect
import pyte

PATIENCE = 30  # seconds; only a test that is failing waits this long
SECOND_SCREEN = 1049
CTRL_C, CTRL_D, CTRL_Z = "\x03", "\x04", "\x1a"


class Emulator(pyte.Screen):
    """Adds the second screen, which pyte lacks, and counts the boards that have been drawn."""

    first_screen = None
    boards = 0

    def set_mode(self, *modes, **options):
        super().set_mode(*modes, **options)
        if SECOND_SCREEN in modes:
            self.first_screen = dict(self.buffer), self.cursor.x, self.cursor.y
            self.buffer.clear()

    def reset_mode(self, *modes, **options):
        super().reset_mode(*modes, **options)
        if SECOND_SCREEN in modes and self.first_screen:
            lines, self.cursor.x, self.cursor.y = self.first_screen
            self.buffer.clear()
            self.buffer.update(lines)
            self.first_screen = None

    def erase_in_display(self, *arguments, **options):
        super().erase_in_display(*arguments, **options)
        self.boards += 1  # A board ends by erasing what is below it.


def default_signals():
    """Tests that were started in the background inherit some signals as ignored."""
    for each in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
        signal.signal(each, signal.SIG_DFL)


class Screen:
    """One running program. Each wait ends when its condition holds; none takes a fixed time."""

    def __init__(self, command, size=(80, 24), cwd=None, **environment):
        columns, rows = size
        self.emulator = Emulator(columns, rows)
        self.stream = pyte.ByteStream(self.emulator)
        self.usual_emulator_modes = set(self.emulator.mode)
        self.output = b""
        self.ended = False
        settings = {"PATH": os.environ["PATH"], "TERM": "xterm", "LANG": "C.UTF-8", **environment}
        self.child = pexpect.spawn(command[0], list(command[1:]), env=settings, cwd=cwd,
                                   dimensions=(rows, columns), preexec_fn=default_signals)
        self.child.delaybeforesend = None

    def close(self):
        self.child.ptyproc.delayafterclose = 0.1 if self.child.isalive() else 0
        self.child.close(force=True)

    @property
    def lines(self):
        return [line.rstrip() for line in self.emulator.display]

    @property
    def text(self):
        return "\n".join(self.lines).rstrip()

    @property
    def before_cursor(self):
        cursor = self.emulator.cursor
        return self.emulator.display[cursor.y][:cursor.x]

    def colours(self):
        return {cell.fg for line in self.emulator.buffer.values() for cell in line.values()}

    def is_restored(self):
        """True if the first screen is showing, pastes are unmarked, and typing is as usual."""
        input_flags, _, _, local_flags, *_ = termios.tcgetattr(self.child.child_fd)
        usual = termios.ECHO | termios.ICANON | termios.IEXTEN
        return (local_flags & usual == usual and bool(input_flags & termios.IXON)
                and self.emulator.mode == self.usual_emulator_modes)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert not self.ended, "the program ended with this screen:\n" + self.text
            assert time.monotonic() < deadline, "gave up waiting at this screen:\n" + self.text
            try:
                more = self.child.read_nonblocking(65536, timeout=1)
                self.output += more
                self.stream.feed(more)
            except pexpect.TIMEOUT:
                pass
            except pexpect.EOF:
                self.ended = True

    def wait_for_board(self, after=0):
        self.wait_until(lambda: self.emulator.boards > after)

    def wait_for_exit(self):
        """Returns the exit status, or minus the signal that ended the program."""
        self.wait_until(lambda: self.ended)
        self.child.wait()
        return -self.child.signalstatus if self.child.signalstatus else self.child.exitstatus

    def send(self, keys):
        self.child.send(keys.encode())

    def press(self, *keys):
        """Sends each key, and waits for the board that answers it."""
        for key in keys:
            boards = self.emulator.boards
            self.send(key)
            self.wait_for_board(after=boards)

    def answer(self, line, next_prompt):
        """Sends a line, and waits until the cursor stands after a fresh prompt."""
        start = len(self.output)
        self.send(line + "\r")
        self.wait_until(lambda: self.output[start:].endswith(next_prompt.encode()))

    def wait_for_prompt(self, prompt):
        self.wait_until(lambda: self.before_cursor.endswith(prompt))

    def resize(self, columns, rows):
        boards = self.emulator.boards
        self.emulator.resize(rows, columns)
        self.child.setwinsize(rows, columns)
        self.wait_for_board(after=boards)
