#include "support/platform/sha256.h"
#include "support/platform/windows_access.h"

#include <windows.h>

#include <aclapi.h>
#include <bcrypt.h>
#include <sddl.h>

#include <stdexcept>

namespace furiko::test {

namespace {

void require(bool hasWorked, const std::string &what)
{
    if (!hasWorked)
        throw std::runtime_error("cannot " + what);
}

std::string textOf(PSID account)
{
    char *made = nullptr;
    require(ConvertSidToStringSidA(account, &made) != 0, "name an account");
    std::string text = made;
    LocalFree(made);
    return text;
}

} // namespace

std::array<unsigned char, 32> sha256Digest(std::string_view bytes)
{
    std::array<unsigned char, 32> digest{};
    std::vector<unsigned char> input(bytes.begin(), bytes.end());
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    require(BCryptHash(algorithm, nullptr, 0, input.data(), static_cast<ULONG>(input.size()), digest.data(),
                       digest.size())
                == 0,
            "hash");
    BCryptCloseAlgorithmProvider(algorithm, 0);
    return digest;
}

std::string currentAccount()
{
    struct {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> room;
    } found{};
    HANDLE token = nullptr;
    DWORD size = 0;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) != 0
                && GetTokenInformation(token, TokenUser, &found, sizeof found, &size) != 0,
            "tell the user");
    CloseHandle(token);
    return textOf(found.user.User.Sid);
}

std::vector<std::string> accountsLetInto(const std::string &pipe)
{
    HANDLE handle = CreateFileA((R"(\\.\pipe\)" + pipe).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                OPEN_EXISTING, 0, nullptr);
    ACL *rules = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    require(GetSecurityInfo(handle, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &rules,
                            nullptr, &descriptor)
                    == ERROR_SUCCESS
                && rules != nullptr,
            "read the rules of " + pipe);
    std::vector<std::string> accounts;
    for (void *rule = nullptr; GetAce(rules, static_cast<DWORD>(accounts.size()), &rule) != 0;)
        accounts.push_back(textOf(&static_cast<ACCESS_ALLOWED_ACE *>(rule)->SidStart));
    LocalFree(descriptor);
    CloseHandle(handle);
    return accounts;
}

} // namespace furiko::test
