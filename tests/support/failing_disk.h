#pragma once

#ifndef _WIN32

#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <sys/resource.h>
#include <unistd.h>

namespace furiko::test {

/// While this object lives, the process's writes fail part of the way through, as on a disk that fills up.
/// Nothing may be printed meanwhile, in case the output is a file.
class FullDisk
{
public:
    FullDisk()
        : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit tiny{100, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// While this object lives, nothing can be created in a folder. As root, the process acts as "nobody".
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(std::filesystem::path folder)
        : m_folder(std::move(folder))
    {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(m_folder, std::filesystem::perms{0555});
        if (m_user == 0 && seteuid(nobody) != 0)
            throw std::runtime_error("cannot give up root");
    }

    ~ReadOnlyFolder()
    {
        if (std::error_code ignored; seteuid(m_user) == 0)
            std::filesystem::permissions(m_folder, std::filesystem::perms{0755}, ignored);
    }

private:
    std::filesystem::path m_folder;
    uid_t m_user = geteuid();
};

} // namespace furiko::test

#endif
