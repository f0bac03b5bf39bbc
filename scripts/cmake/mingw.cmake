# The toolchain for building the Windows program on Debian. Its "posix" flavour has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# This GCC assumes which registers an inline function leaves alone, though the linker may keep another
# file's copy of that function. Without the flag, fmt printed 721 as two zero bytes and a 0.
set(CMAKE_CXX_FLAGS_INIT -fno-ipa-ra)
