# Builds for 64-bit Windows with Debian's MinGW. WINDOWS_PREFIX, in the environment, is where `libraries` installs.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC does not align the Windows stack for AVX (GCC bug 54412), so no vector move may count on it.
set(CMAKE_C_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")

set(CMAKE_FIND_ROOT_PATH "$ENV{WINDOWS_PREFIX}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{WINDOWS_PREFIX}/lib/pkgconfig")
set(ZLIB_USE_STATIC_LIBS ON)

# moc, rcc and lrelease are those of the Qt that is installed here.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_qt /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR "${host_packages}" CACHE PATH "")
