# gdb's settings for stepping through the model. Run gdb from the project's folder.

set confirm off
set pagination off
set history save off
set breakpoint pending on
set print thread-events off
set print inferior-events off
set print frame-arguments scalars
set charset UTF-8
set target-wide-charset UTF-32

# `step` stays out of the libraries and of support/. A * does not cross a /, hence the repeats.
set debug-file-directory
python
for skip in ["-rfu ^(std|__gnu_cxx|testing)::", "-gfi support/*", "-gfi tests/allocations.cpp",
             "-gfi teaching/memory/ledger.cpp", "-gfi */libsanitizer/*/*",
             *("-gfi */include/" + folder + "/*" * depth
               for folder in ("c++/*", "gtest") for depth in (1, 2, 3))]:
    gdb.execute("skip " + skip, to_string=True)
end

# gdb cannot record the C library's AVX string functions, nor the lazy binding of a call.
set environment LD_BIND_NOW=1
set environment GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-AVX512F,-AVX512VL,-AVX_Fast_Unaligned_Load
set record full insn-number-max unlimited

python import sys; sys.dont_write_bytecode = True; sys.path.insert(0, ".")
