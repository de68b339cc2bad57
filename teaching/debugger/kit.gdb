# The debugger kit. From any folder: gdb -x path/to/kit.gdb ./program

python
import glob, os, sys

# gdb does not tell a script where it lies, but it has the file open.
open_files = map(os.path.realpath, glob.glob("/proc/self/fd/*"))
this_file = [each for each in open_files if each.endswith("/debugger/kit.gdb")][0]
sys.dont_write_bytecode = True
sys.path.append(this_file.removesuffix("/teaching/debugger/kit.gdb"))

import teaching.debugger.gdb_kit
teaching.debugger.gdb_kit.start(plug_in="teaching.wordguess.plug_in")
end
