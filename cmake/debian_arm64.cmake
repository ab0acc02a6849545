# Cross-compiles against Debian's arm64 packages, and runs what it builds under qemu.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
# GCC notes each argument whose calling convention differs from that of GCC 10.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
